//! Reading files within a size bound, and writing them whole or not at all.

use crate::error::{Context, Error, Result};
use std::fs::{self, File, Permissions};
use std::io::{Read, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use tempfile::{NamedTempFile, TempDir};

pub const MIB: u64 = 1 << 20;

/// Reads a file, refusing one of more than `most` bytes without reading it all.
pub fn read(path: &Path, most: u64) -> Result<Vec<u8>> {
    let file = File::open(path).on("read", path)?;
    read_from(file, &path.display().to_string(), most)
}

pub fn read_from(reader: impl Read, name: &str, most: u64) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    (reader.take(most + 1).read_to_end(&mut bytes)).doing(format!("read {name}"))?;
    if bytes.len() as u64 > most {
        let limit = most / MIB;
        return Err(Error::Usage(format!("{name} is over the limit of {limit} MiB")));
    }
    Ok(bytes)
}

/// Creates or replaces a file, and its folder. A kill leaves the old content or the new.
pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    stage(path, bytes)?.persist(path).on("write", path).map(drop)
}

/// Like `write`, for what must survive a power cut too.
pub fn write_durably(path: &Path, bytes: &[u8]) -> Result<()> {
    let file = stage(path, bytes)?;
    file.as_file().sync_all().on("write", path)?;
    file.persist(path).on("write", path).map(drop)
}

fn stage(path: &Path, bytes: &[u8]) -> Result<NamedTempFile> {
    let folder = folder_of(path);
    fs::create_dir_all(folder).on("create", folder)?;
    let mut file = tempfile::Builder::new()
        .prefix(".partial-")
        .permissions(Permissions::from_mode(0o666))
        .tempfile_in(folder)
        .on("write", path)?;
    file.as_file_mut().write_all(bytes).on("write", path).map(|()| file)
}

/// The folder that holds `path`, which is "." for a bare name.
pub fn folder_of(path: &Path) -> &Path {
    let parent = path.parent().filter(|parent| *parent != Path::new(""));
    parent.unwrap_or(Path::new("."))
}

/// A folder's entries, sorted by name.
pub fn list(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder).on("read", folder)?;
    let paths: std::io::Result<Vec<_>> = entries.map(|entry| Ok(entry?.path())).collect();
    let mut paths = paths.on("read", folder)?;
    paths.sort();
    Ok(paths)
}

/// The last part of a path, for messages.
pub fn name_of(path: &Path) -> String {
    let name = path.file_name().unwrap_or(path.as_os_str());
    name.to_string_lossy().into_owned()
}

/// A short name that stands for `bytes`.
pub fn fingerprint(bytes: &[u8]) -> String {
    blake3::hash(bytes).to_hex()[..10].to_owned()
}

/// Where temporary folders may go, best first. Memory is the last resort when the disk is full.
fn temporary_roots() -> [PathBuf; 3] {
    [std::env::temp_dir(), "/tmp".into(), "/dev/shm".into()]
}

/// A new temporary folder with an empty `subfolder`, in the first place that has room.
pub fn temporary_folder(subfolder: &str) -> Result<TempDir> {
    let create = |root: &PathBuf| {
        let folder = tempfile::Builder::new().prefix("banrye-").tempdir_in(root)?;
        fs::create_dir(folder.path().join(subfolder)).map(|()| folder)
    };
    let roots = temporary_roots();
    let roomy = roots.iter().filter(|root| has_room(root)).find_map(|root| create(root).ok());
    roomy.map_or_else(|| create(&roots[0]).on("create a temporary folder in", &roots[0]), Ok)
}

/// Whether there is space for an ordinary build.
fn has_room(folder: &Path) -> bool {
    rustix::fs::statvfs(folder).is_ok_and(|disk| disk.f_bavail * disk.f_frsize > 32 * MIB)
}
