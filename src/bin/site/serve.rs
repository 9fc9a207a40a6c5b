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
    /// 0.0.0.0 opens it to the local network.
    #[arg(long, default_value = "127.0.0.1")]
    host: Ipv4Addr,
    /// A file in which a relay on this machine writes its address. The served config.json then names that relay.
    #[arg(long)]
    relay_from: Option<PathBuf>,
}

pub fn run(options: &Options) -> Result<()> {
    let host = options.host;
    let listen = |port| {
        Server::http((host, port)).map_err(|error| anyhow!("cannot listen on port {port}: {error}"))
    };
    let server = match options.port {
        Some(port) => listen(port)?,
        None => listen(USUAL_PORT).or_else(|_| listen(0))?,
    };
    let port = server.server_addr().to_ip().map_or(0, |address| address.port());
    for address in addresses(host)? {
        println!("Knobel is at http://{address}:{port}/");
    }
    println!("Ctrl+C stops it.");
    let options = Arc::new(options.clone());
    for request in server.incoming_requests() {
        let options = options.clone();
        // A browser that hangs up is no reason to stop serving.
        thread::spawn(move || answer(request, &options).ok());
    }
    Ok(())
}

fn addresses(host: Ipv4Addr) -> Result<Vec<IpAddr>> {
    if !host.is_unspecified() {
        return Ok(vec![host.into()]);
    }
    let mut addresses: Vec<_> = if_addrs::get_if_addrs()?
        .iter()
        .map(|interface| interface.ip())
        .filter(IpAddr::is_ipv4)
        .collect();
    // Links and QR codes repeat the page's address, so the one that others can reach comes first.
    addresses.sort_by_key(IpAddr::is_loopback);
    Ok(addresses)
}

/// Names the relay by the host that the browser used for the page. `None` until the relay is up.
fn relay_config(request: &Request, options: &Options) -> Option<Vec<u8>> {
    let address = fs::read_to_string(options.relay_from.as_ref()?).ok()?;
    let (_, port) = address.trim().rsplit_once(':')?;
    let asked = request.headers().iter().find(|header| header.field.equiv("Host"))?.value.as_str();
    let host = asked.rsplit_once(':').map_or(asked, |(host, _)| host);
    Some(serde_json::json!({ "relays": [format!("ws://{host}:{port}")] }).to_string().into_bytes())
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
    let config = (path == "config.json").then(|| relay_config(&request, options)).flatten();
    let mut response =
        Response::from_data(config.map_or_else(|| fs::read(options.folder.join(&path)), Ok)?);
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
