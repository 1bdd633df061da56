//! Serves `dist/` to this machine only.

use anyhow::Result;
use std::io::{BufRead, BufReader, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};

const USUAL_PORT: u16 = 8080;

pub fn serve(port: Option<u16>) -> Result<()> {
    let bind = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
    let listener = match port {
        Some(port) => bind(port)?,
        None => bind(USUAL_PORT).or_else(|_| bind(0))?,
    };
    let address = listener.local_addr()?;
    println!("Maze Lab is at http://{address}/ (Ctrl+C stops it)");
    for stream in listener.incoming().flatten() {
        // Browsers open spare connections and leave them silent, so each gets a thread.
        std::thread::spawn(move || respond(stream));
    }
    Ok(())
}

fn respond(mut stream: TcpStream) -> std::io::Result<()> {
    let request: Vec<String> =
        BufReader::new(&stream).lines().map_while(Result::ok).take_while(|line| !line.is_empty()).collect();
    let path = request.first().and_then(|line| line.split([' ', '?']).nth(1));
    let (status, kind, body) = match path {
        Some("/" | "/index.html") => ("200 OK", "html", std::fs::read("dist/index.html")?),
        Some(script @ ("/maze-lab.js" | "/maze-lab.mjs")) => {
            ("200 OK", "javascript", std::fs::read(format!("dist{script}"))?)
        }
        _ => ("404 Not Found", "plain", b"Not found".to_vec()),
    };
    write!(
        stream,
        "HTTP/1.1 {status}\r\nContent-Type: text/{kind}; charset=utf-8\r\n\
         Content-Length: {}\r\nCache-Control: no-store\r\nConnection: close\r\n\r\n",
        body.len()
    )?;
    stream.write_all(&body)
}
