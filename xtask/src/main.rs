//! The project's commands. Each one installs what it needs first.

mod serve;
mod setup;
mod shell;

use anyhow::{Result, bail};
use shell::{cargo, node, npm, run};
use std::path::Path;
use std::process::Command;

const USAGE: &str = "usage: cargo xtask <command>
  serve [PORT]  build, then serve the page on 127.0.0.1
  test          format, lint, types, Rust tests, build, browser tests
  build         write dist/
  bench [DIR]   the benchmark; DIR holds Moving AI maps and their scenarios";

/// It has its own directory, because the wasm compiler may be another version than the native one.
const FOR_THE_PAGE: [&str; 8] =
    ["--locked", "--lib", "--features", "bindings", "--target", setup::WASM, "--target-dir", "target/web"];

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    let caller = std::env::current_dir()?;
    std::env::set_current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(".."))?;
    match arguments[..] {
        ["build"] => build(),
        ["test"] => test(),
        ["bench"] => bench(None),
        ["bench", folder] => bench(Some(&caller.join(folder))),
        ["serve"] => build().and_then(|()| serve::serve(None)),
        ["serve", port] => build().and_then(|()| serve::serve(Some(port.parse()?))),
        _ => bail!("{USAGE}"),
    }
}

fn build() -> Result<()> {
    setup::npm_packages()?;
    run(setup::wasm_cargo()?
        .args(["rustc", "--crate-type", "cdylib", "--profile", "wasm"])
        .args(FOR_THE_PAGE))?;
    wasm_bindgen_cli_support::Bindgen::new()
        .input_path(format!("target/web/{}/wasm/maze_lab.wasm", setup::WASM))
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .generate("target/bindings")?;
    run(node().arg("xtask/bundle.js"))
}

fn test() -> Result<()> {
    const STRICT: [&str; 3] = ["--", "-D", "warnings"];
    setup::npm_packages()?;
    run(cargo().args(["fmt", "--all", "--check"]))?;
    run(cargo().args(["clippy", "--locked", "--workspace", "--all-targets"]).args(STRICT))?;
    run(setup::wasm_cargo()?.arg("clippy").args(FOR_THE_PAGE).args(STRICT))?;
    run(npm().args(["exec", "--", "biome", "ci", "--error-on-warnings"]))?;
    run(cargo().args(["test", "--locked"]))?;
    // The type checker reads the bindings' declarations, so it follows the build.
    build()?;
    run(npm().args(["exec", "--", "tsc"]))?;
    run(with_chromium(npm())?.args(["exec", "--", "playwright", "test"]))
}

fn bench(folder: Option<&Path>) -> Result<()> {
    build()?;
    run(with_chromium(node())?.arg("xtask/bench.js").args(folder))
}

fn with_chromium(mut command: Command) -> Result<Command> {
    if let Some(chromium) = setup::chromium()? {
        command.env(setup::CHROMIUM_SETTING, chromium);
    }
    Ok(command)
}
