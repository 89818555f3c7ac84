//! The build script. It decodes each PNG that the Rust source names, and writes `images.rs`, in which `image!` finds a
//! file's pixels by its contents. So a picture is never stale, and only those that a game draws are shipped.

mod decode;
mod encode;
mod key;

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{collections::BTreeMap, env, fs, io};

const SOURCE_FOLDERS: [&str; 3] = ["src", "tests", "template"];

fn main() -> io::Result<()> {
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets it"));
    println!("cargo::rerun-if-changed=src");
    let mut outcomes = BTreeMap::new();
    for path in SOURCE_FOLDERS.into_iter().flat_map(|folder| pngs_named_in(Path::new(folder))) {
        // The compiler names a file that `image!` cannot read.
        let Ok(file) = fs::read(&path) else { continue };
        println!("cargo::rerun-if-changed={}", path.display());
        outcomes.insert(key::key(&file), remembered(&out, (&path, &file), || expression(&path, &file))?);
    }
    let arms: String = outcomes.iter().map(|(key, outcome)| format!("{key} => {outcome},\n")).collect();
    let code = format!(
        "{}
        pub const fn pixels(file: &[u8]) -> Option<(u32, u32, &'static [u32], &'static [u8])> {{
            match key(file) {{ {arms} _ => None }}
        }}",
        include_str!("key.rs")
    );
    // `make dev` watches it, and would build again for a new date.
    if fs::read_to_string(out.join("images.rs")).is_ok_and(|old| old == code) {
        return Ok(());
    }
    fs::write(out.join("images.rs"), code)
}

/// Whatever ends in `.png` and stands between quotes, as a path from its file's folder.
fn pngs_named_in(path: &Path) -> Vec<PathBuf> {
    if path.extension().is_some_and(|extension| extension == "rs") {
        let source = fs::read_to_string(path).unwrap_or_default();
        let names = source.split('"').filter(|text| text.to_ascii_lowercase().ends_with(".png"));
        return names.map(|name| path.with_file_name(name)).collect();
    }
    let entries = fs::read_dir(path).into_iter().flatten().flatten();
    entries.filter(|entry| entry.file_name() != "node_modules").flat_map(|entry| pngs_named_in(&entry.path())).collect()
}

/// A file's pixels as Rust, or a panic that stops the compiler if a game uses it.
fn expression(path: &Path, file: &[u8]) -> String {
    match decode::read(file) {
        Ok(picture) => {
            let encode::Stored { colors, indices } = encode::smallest(&picture);
            format!("Some(({}, {}, &{colors:?}, b\"{}\"))", picture.columns, picture.lines, indices.escape_ascii())
        }
        Err(problem) => format!("panic!(\"{{}}\", {:?})", format!("{} {problem}", path.display())),
    }
}

/// This runs at each save, so it keeps what it works out for as long as `inputs` and this program stay the same.
fn remembered(folder: &Path, inputs: impl Hash, work: impl FnOnce() -> String) -> io::Result<String> {
    let mut hasher = DefaultHasher::new();
    (inputs, include_str!("main.rs"), include_str!("decode.rs"), include_str!("encode.rs")).hash(&mut hasher);
    let kept = folder.join(format!("{:x}.kept", hasher.finish()));
    fs::read_to_string(&kept).or_else(|_| {
        let text = work();
        fs::write(&kept, &text).map(|()| text)
    })
}
