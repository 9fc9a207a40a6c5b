//! The build's helper: it finishes, serves and measures the static site.

mod files;
mod finish;
mod serve;
mod size;

use std::path::PathBuf;

use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo site")]
enum Command {
    /// Finish what Trunk has built. Trunk runs this itself.
    Finish {
        #[arg(env = "TRUNK_STAGING_DIR")]
        folder: PathBuf,
    },
    /// Serve a build.
    Serve(serve::Options),
    /// Print the gzipped size of what a first visit loads.
    Size(size::Options),
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Finish { folder } => finish::run(&folder),
        Command::Serve(options) => serve::run(&options),
        Command::Size(options) => size::run(&options),
    }
}
