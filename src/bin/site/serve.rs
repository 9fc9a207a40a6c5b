//! A static server for playing a build on this machine.

use std::{
    fs,
    net::{IpAddr, Ipv4Addr},
    path::PathBuf,
    sync::Arc,
    thread,
};

use anyhow::{Result, anyhow};
use tiny_http::{Header, Request, Response, Server};

use crate::files;

const USUAL_PORT: u16 = 8080;

#[derive(clap::Args, Clone)]
pub struct Options {
    #[arg(default_value = "dist")]
    folder: PathBuf,
    /// Without it: 8080, or a free port if that is taken.
    #[arg(long)]
    port: Option<u16>,
}

pub fn run(options: &Options) -> Result<()> {
    let host = IpAddr::from(Ipv4Addr::LOCALHOST);
    let listen = |port| {
        Server::http((host, port)).map_err(|error| anyhow!("cannot listen on port {port}: {error}"))
    };
    let server = match options.port {
        Some(port) => listen(port)?,
        None => listen(USUAL_PORT).or_else(|_| listen(0))?,
    };
    println!("Knobel is at http://{}/  (Ctrl+C stops it)", server.server_addr());
    let options = Arc::new(options.clone());
    for request in server.incoming_requests() {
        let options = options.clone();
        // A browser that hangs up is no reason to stop serving.
        thread::spawn(move || answer(request, &options).ok());
    }
    Ok(())
}

fn answer(request: Request, options: &Options) -> Result<()> {
    let path = request.url().split('?').next().unwrap_or_default().trim_start_matches('/');
    let path = if path.is_empty() || path.ends_with('/') {
        format!("{path}index.html")
    } else {
        path.to_owned()
    };
    // Only what the folder lists is served, so no path leads out of it.
    if !files::list(&options.folder)?.contains(&path) {
        return Ok(request.respond(Response::from_string("Not found").with_status_code(404))?);
    }
    let mut response = Response::from_data(fs::read(options.folder.join(&path))?);
    for (name, value) in [
        ("Content-Type", content_type(&path)),
        ("Cache-Control", "no-cache"),
        ("Access-Control-Allow-Origin", "*"),
    ] {
        response.add_header(
            Header::from_bytes(name, value).map_err(|()| anyhow!("bad header {name}"))?,
        );
    }
    Ok(request.respond(response)?)
}

fn content_type(path: &str) -> &'static str {
    match path.rsplit('.').next().unwrap_or_default() {
        "html" => "text/html; charset=utf-8",
        "css" => "text/css",
        "js" => "text/javascript",
        "wasm" => "application/wasm",
        "json" => "application/json",
        "webmanifest" => "application/manifest+json",
        "svg" => "image/svg+xml",
        "png" => "image/png",
        _ => "application/octet-stream",
    }
}
