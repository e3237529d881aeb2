//! The examples in the manual are run.

use std::path::Path;

use ricochet::format::read_str;

use crate::support::program::{BINARY, Folder, Ran, files_under, project};

/// The fenced blocks of one language, page by page.
fn blocks(language: &str) -> Vec<Vec<String>> {
    let pages =
        files_under(&project("docs")).into_iter().filter(|file| file.extension().is_some_and(|kind| kind == "md"));
    let of_page = |page| {
        let text = std::fs::read_to_string(page).unwrap();
        let opening = format!("{language}\n");
        text.split("```")
            .skip(1)
            .step_by(2)
            .filter_map(|block| block.strip_prefix(&opening))
            .map(str::to_owned)
            .collect()
    };
    pages.chain([project("README.md")]).map(of_page).collect()
}

#[test]
fn the_console_examples_print_what_the_manual_says() {
    let path = format!("{}:{}", Path::new(BINARY).parent().unwrap().display(), std::env::var("PATH").unwrap());
    let mut count = 0;
    for page in blocks("console") {
        let folder = Folder::with(&[]);
        std::os::unix::fs::symlink(project("boards"), folder.path("boards")).unwrap();
        for example in page
            .iter()
            .flat_map(|block| format!("\n{block}").split("\n$ ").skip(1).map(str::to_owned).collect::<Vec<_>>())
        {
            let (command, expected) = example.split_once('\n').unwrap_or((&example, ""));
            let ran = Ran::of(folder.command("sh", "-c").arg(format!("exec 2>&1; {command}")).env("PATH", &path), b"");
            assert_eq!(ran.out.trim_end(), expected.trim_end(), "{command}");
            count += 1;
        }
    }
    assert!(count >= 10);
}

#[test]
fn the_files_in_the_manual_open() {
    let files = [blocks("ron"), blocks("json")].concat().concat();
    assert!(files.len() >= 2);
    for file in files.iter() {
        assert!(read_str(file).is_ok(), "{file}");
    }
}
