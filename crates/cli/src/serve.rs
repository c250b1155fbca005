//! Serves a built folder, for trying it.

use anyhow::{Result, anyhow};
use std::fs::File;
use std::net::{IpAddr, SocketAddr};
use std::path::{Component, Path, PathBuf};
use tiny_http::{Header, Response, Server};

/// Saves belong to an address, so it is the same each time, if it is free.
const USUAL_PORT: u16 = 8470;

/// A server that is listening.
pub struct Site {
    server: Server,
    /// Where.
    pub address: SocketAddr,
}

impl Site {
    /// Listens on `host`.
    pub fn listen(host: IpAddr) -> Result<Self> {
        let server = Server::http((host, USUAL_PORT)).or_else(|_| Server::http((host, 0)));
        let server = server.map_err(|cause| anyhow!("cannot listen on {host}: {cause}"))?;
        let address = server.server_addr().to_ip().ok_or(anyhow!("the server has no address"))?;
        Ok(Self { server, address })
    }

    /// Shows `url` in the usual browser, if there is one.
    pub fn open(url: &str) {
        open::that_detached(url).ok();
    }

    /// Answers with the files of `folder` until the program is stopped.
    pub fn serve(&self, folder: &Path) {
        for request in self.server.incoming_requests() {
            let url = request.url().to_owned();
            let (route, query) = url.split_at(url.find('?').unwrap_or(url.len()));
            let header = |name: &str, value: &str| Header::from_bytes(name, value).into_iter().collect();
            let empty =
                |status: u16, headers| Response::new(status.into(), headers, std::io::empty(), Some(0), None).boxed();
            let response = match inside(folder, route) {
                Some(path) if path.is_dir() && !route.ends_with('/') => {
                    empty(302, header("Location", &format!("{route}/{query}")))
                }
                Some(path) => {
                    let path = if path.is_dir() { path.join("index.html") } else { path };
                    let headers =
                        [header("Content-Type", media_type(&path)), header("Cache-Control", "no-cache")].concat();
                    let found = |file| Response::new(200.into(), headers, file, None, None).boxed();
                    File::open(&path).map_or_else(|_| empty(404, Vec::new()), found)
                }
                None => empty(404, Vec::new()),
            };
            // A browser that has gone away is no fault.
            std::thread::spawn(|| request.respond(response).ok());
        }
    }
}

fn inside(folder: &Path, route: &str) -> Option<PathBuf> {
    let relative = Path::new(route.strip_prefix('/')?);
    relative.components().all(|part| matches!(part, Component::Normal(_))).then(|| folder.join(relative))
}

fn media_type(path: &Path) -> &'static str {
    match path.extension().and_then(|extension| extension.to_str()) {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript",
        Some("wasm") => "application/wasm",
        Some("png") => "image/png",
        Some("webmanifest") => "application/manifest+json",
        _ => "application/octet-stream",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_route_leaves_the_folder() {
        assert_eq!(inside("dist".as_ref(), "/game/page.js"), Some("dist/game/page.js".into()));
        for route in ["/../secret", "//etc/hosts", "/game/../../secret", "secret"] {
            assert_eq!(inside("dist".as_ref(), route), None, "{route}");
        }
    }
}
