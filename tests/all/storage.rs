//! The one safe save, where the disk is against it.

use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt, symlink};
use std::os::unix::process::CommandExt;
use std::time::{Duration, Instant};

use fastrand::Rng;
use ricochet::board::Size;
use ricochet::format::ron;
use ricochet::storage::{Fingerprint, Replace, is_conflict, save};

use crate::support::boards::{self, EXAMPLE, board};
use crate::support::program::{BINARY, Folder, Ran};

fn large(seed: u64) -> String {
    ron::write(&boards::random(Size::clamped(500, 500), 0, &mut Rng::with_seed(seed)))
}

#[test]
fn permissions_and_links_are_kept() {
    let folder = Folder::with(&[("real/a.ron", "old")]);
    fs::set_permissions(folder.path("real/a.ron"), Permissions::from_mode(0o640)).unwrap();
    for (link, target) in [("link.ron", "real/a.ron"), ("dangling.ron", "real/b.ron")] {
        symlink(target, folder.path(link)).unwrap();
        save(&folder.path(link), b"new", Replace::Allowed).unwrap();
        assert!(folder.path(link).is_symlink());
        assert_eq!(folder.read(target), "new");
    }
    assert_eq!(fs::metadata(folder.path("real/a.ron")).unwrap().mode() & 0o777, 0o640);
    assert!(save(&folder.path("link.ron"), b"newer", Replace::Never).is_err());
    assert_eq!(folder.list("real"), ["a.ron", "b.ron"]);
}

const NOBODY: u32 = 65534;

fn chmod(folder: &Folder, name: &str, mode: u32) {
    fs::set_permissions(folder.path(name), Permissions::from_mode(mode)).unwrap();
}

fn is_root(folder: &Folder) -> bool {
    fs::metadata(folder.path("")).unwrap().uid() == 0
}

/// Writes the example board over `file`. Root may write anywhere, so a copy of the program then runs as nobody.
fn overwrite_without_privileges(folder: &Folder, file: &str) -> Ran {
    folder.write("new.txt", EXAMPLE);
    assert_eq!(Ran::of(folder.command("cp", "").args([BINARY, "ricochet"]), b"").status, 0);
    for (name, mode) in [("", 0o777), ("new.txt", 0o644), ("ricochet", 0o755)] {
        chmod(folder, name, mode);
    }
    let mut command = folder.command(folder.path("ricochet"), &format!("convert --force new.txt {file}"));
    if is_root(folder) {
        command.uid(NOBODY).gid(NOBODY);
    }
    Ran::of(&mut command, b"")
}

#[test]
fn a_read_only_file_and_a_read_only_folder() {
    let old = ron::write(&board("RG"));
    let folder = Folder::with(&[("file.ron", &old), ("shut/a.ron", &old)]);
    for (name, mode) in [("file.ron", 0o444), ("shut/a.ron", 0o666), ("shut", 0o555)] {
        chmod(&folder, name, mode);
    }
    for (file, cause) in [("file.ron", "read-only"), ("shut/a.ron", "permission denied")] {
        let ran = overwrite_without_privileges(&folder, file);
        assert!(ran.status == 2 && ran.err.trim_end().ends_with(cause), "{ran:?}");
        assert_eq!(folder.read(file), old);
    }
    chmod(&folder, "shut", 0o755);
}

/// A folder that cannot be read cannot be synced either.
#[test]
fn a_save_that_is_in_place_is_never_reported_as_failed() {
    let folder = Folder::with(&[("blind/a.ron", "old")]);
    chmod(&folder, "blind/a.ron", 0o666);
    chmod(&folder, "blind", 0o333);
    let ran = overwrite_without_privileges(&folder, "blind/a.ron");
    chmod(&folder, "blind", 0o755);
    assert!(ran.status == 0 && folder.board("blind/a.ron") == board(EXAMPLE), "{ran:?}");
}

#[test]
fn a_file_of_another_owner_keeps_its_group() {
    let folder = Folder::with(&[("team/a.ron", "old")]);
    if is_root(&folder) {
        // New files get the folder's group, which is root's; the old file has the writer's.
        std::os::unix::fs::chown(folder.path("team/a.ron"), Some(0), Some(NOBODY)).unwrap();
    }
    chmod(&folder, "team", 0o2777);
    chmod(&folder, "team/a.ron", 0o664);
    let access = || fs::metadata(folder.path("team/a.ron")).map(|file| (file.gid(), file.mode())).unwrap();
    let before = access();
    assert_eq!(overwrite_without_privileges(&folder, "team/a.ron").status, 0);
    assert_eq!(access(), before);
}

#[test]
fn a_name_of_255_bytes() {
    let folder = Folder::with(&[]);
    let name = "n".repeat(251) + ".ron";
    for content in ["first", "second"] {
        save(&folder.path(&name), content.as_bytes(), Replace::Allowed).unwrap();
        assert_eq!(folder.read(&name), content);
    }
}

#[test]
fn only_the_expected_content_is_replaced() {
    let folder = Folder::with(&[("a.ron", "theirs")]);
    let save_over = |expected: &[u8]| save(&folder.path("a.ron"), b"mine", Replace::Only(Fingerprint::of(expected)));
    assert!(is_conflict(&save_over(b"old").unwrap_err()));
    assert_eq!((folder.read("a.ron"), folder.list("").len()), ("theirs".to_owned(), 1));
    save_over(b"theirs").unwrap();
    assert_eq!(folder.read("a.ron"), "mine");
}

/// A limit on the size of files makes the write fail half way, as a full disk does, and needs no privileges.
#[test]
fn a_full_disk() {
    let folder = Folder::with(&[("new.ron", &large(1)), ("out/a.ron", "old")]);
    let ran = Ran::of(
        folder
            .command("sh", "-c")
            .args(["trap '' XFSZ; ulimit -f 16; exec \"$0\" convert --force new.ron out/a.ron", BINARY]),
        b"",
    );
    assert!(ran.status == 2 && ran.err.contains("out/a.ron: file too large"), "{ran:?}");
    assert_eq!((folder.read("out/a.ron"), folder.list("out")), ("old".to_owned(), vec!["a.ron".to_owned()]));
}

#[test]
fn killed_at_200_moments_of_saving() {
    let old = large(1);
    let new = large(2);
    let rng = &mut Rng::with_seed(0);
    let folder = Folder::with(&[("new.ron", &new)]);
    for _ in 0..200 {
        let _ = fs::remove_dir_all(folder.path("out"));
        folder.write("out/a.ron", &old);
        let mut child = folder.command(BINARY, "convert --force new.ron out/a.ron").spawn().unwrap();
        let is_untouched = || {
            folder.list("out").len() == 1
                && fs::metadata(folder.path("out/a.ron")).is_ok_and(|file| file.len() == old.len() as u64)
        };
        while is_untouched() && child.try_wait().unwrap().is_none() {}
        // From the first sign of the save, at once or up to a few milliseconds later.
        let began = Instant::now();
        let delay = Duration::from_micros(rng.u64(..60).pow(2));
        while began.elapsed() < delay {}
        child.kill().unwrap();
        child.wait().unwrap();
        assert!([&old, &new].contains(&&folder.read("out/a.ron")));
    }
}
