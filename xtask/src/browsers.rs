//! Finds or installs the browsers, and tells a command where they are.

use crate::shell::{npm, on_path, output, run};
use anyhow::{Context, Result};
use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

struct Browser {
    name: &'static str,
    /// The variable that holds the path of its program.
    setting: &'static str,
    find: fn() -> Option<PathBuf>,
    debian_packages: &'static [&'static str],
}

const CHROMIUM: Browser = Browser {
    name: "Chromium",
    setting: "MAZE_LAB_CHROMIUM",
    find: || ["chromium", "chromium-browser", "google-chrome"].into_iter().find_map(on_path),
    debian_packages: &["chromium", "fonts-noto-cjk", "fonts-liberation"],
};

const FIREFOX: Browser = Browser {
    name: "Firefox",
    setting: "MAZE_LAB_FIREFOX",
    find: || ["firefox-esr", "firefox"].into_iter().find_map(on_path),
    debian_packages: &["firefox-esr"],
};

const WEBKIT: Browser = Browser {
    name: "WebKit",
    setting: "MAZE_LAB_WEBKIT",
    find: mini_browser,
    debian_packages: &["webkit2gtk-driver", "xvfb"],
};

/// WebKitGTK's own browser, if the programs that drive it are there too.
fn mini_browser() -> Option<PathBuf> {
    for program in ["WebKitWebDriver", "Xvfb"] {
        on_path(program)?;
    }
    let folders = fs::read_dir("/usr/lib").ok()?.flatten();
    folders.map(|folder| folder.path().join("webkit2gtk-4.1/MiniBrowser")).find(|path| path.is_file())
}

impl Browser {
    fn program(&self) -> Result<Option<PathBuf>> {
        let installed = || env::var_os(self.setting).map(PathBuf::from).or_else(self.find);
        if installed().is_none()
            && on_path("apt-get").is_some()
            && output(Command::new("id").arg("-u"))? == "0"
        {
            println!("Installing {} with apt-get", self.name);
            let outcome = run(Command::new("apt-get").args(["update", "-qq"])).and_then(|()| {
                run(Command::new("apt-get")
                    .env("DEBIAN_FRONTEND", "noninteractive")
                    .args(["install", "-qq", "--no-install-recommends"])
                    .args(self.debian_packages))
            });
            if let Err(error) = outcome {
                println!("{error}");
            }
        }
        Ok(installed())
    }
}

pub fn with_chromium(mut command: Command) -> Result<Command> {
    if let Some(program) = CHROMIUM.program()? {
        command.env(CHROMIUM.setting, program);
    } else {
        println!("Installing Playwright's Chromium");
        run(npm().args(["exec", "--", "playwright", "install", "chromium"]))
            .with_context(|| format!("Chromium is missing: install it, or set {}", CHROMIUM.setting))?;
    }
    Ok(command)
}

/// Also gives a line for each engine that is missing, and whose tests will be skipped.
pub fn with_every_engine(command: Command) -> Result<(Command, Vec<String>)> {
    let (mut command, mut skipped) = (with_chromium(command)?, Vec::new());
    for browser in [FIREFOX, WEBKIT] {
        let Browser { name, setting, debian_packages, .. } = browser;
        match browser.program()? {
            Some(program) => {
                command.env(setting, program);
            }
            None => skipped.push(format!(
                "Skipped {name}, which is not installed. Debian has it as: {}. Or set {setting}.",
                debian_packages.join(" ")
            )),
        }
    }
    Ok((command, skipped))
}
