//! Who may import whom: the layers in `ARCHITECTURE.md`, and no circles among files.

use crate::support::imports::Sources;
use crate::support::program::{files_under, project};

#[test]
fn imports_point_down_and_only_the_window_knows_egui() {
    let page = std::fs::read_to_string(project("ARCHITECTURE.md")).unwrap();
    let layers: Vec<_> = page
        .lines()
        .take_while(|line| !line.starts_with("## "))
        .filter_map(|line| line.strip_prefix("| `")?.split('`').next())
        .collect();
    assert_eq!(
        layers.len(),
        std::fs::read_dir(project("src")).unwrap().filter(|entry| entry.as_ref().unwrap().path().is_dir()).count()
    );
    for (index, layer) in layers.iter().enumerate() {
        for file in files_under(&project("src").join(layer)) {
            let code = std::fs::read_to_string(&file).unwrap();
            let above = layers[..index]
                .iter()
                .map(|above| format!("crate::{above}"))
                .chain(["eframe::", "egui::"].map(str::to_owned).into_iter().filter(|_| index > 0));
            for name in above {
                assert!(!code.contains(&name), "{} uses {name}", file.display());
            }
        }
    }
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let root = project("src");
    let mut sources = Sources::default();
    for file in files_under(&root) {
        let name = file.strip_prefix(&root).unwrap().to_str().unwrap().replace('\\', "/");
        if name.ends_with(".rs") {
            sources.add(&name, &std::fs::read_to_string(&file).unwrap());
        }
    }
    assert!(sources.imported_by("cli/solve.rs").contains("cli/status.rs"));
    if let Some(circle) = sources.circle() {
        panic!("these files import each other: {circle}");
    }
}

#[test]
fn a_circle_is_found_however_the_import_is_spelt() {
    let circle = |code: &str| {
        let mut sources = Sources::default();
        sources.add("lib.rs", "pub mod m;");
        sources.add("m/mod.rs", "mod a; mod b; mod c; pub use a::A; pub(crate) use {b::B, c::C};");
        sources.add("m/a.rs", "use super::B; pub struct A(B);");
        sources.add("m/b.rs", &format!("pub struct B; {code}"));
        sources.add("m/c.rs", "pub struct C;");
        sources.circle()
    };
    for code in [
        "use super::A;",
        "use super::{C, a::{self}};",
        "use crate::m::A as Other;",
        "fn f(_: crate::m::A) {}",
        "fn f<'a>(_: &'a str) { g('\"', super::A::new(), '\"') }",
        "use crate::m; fn f(_: m::A) {}",
    ] {
        assert_eq!(circle(code).as_deref(), Some("m/a.rs -> m/b.rs -> m/a.rs"), "{code}");
    }
    for code in ["use super::C;", "// super::A", r#"const S: &str = "\" super::A";"#, r##"f(r#"" super::A"#);"##] {
        assert_eq!(circle(code), None, "{code}");
    }
}
