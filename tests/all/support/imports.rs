//! Which source file imports which. An import counts toward the file that defines the item.

use std::collections::{BTreeMap, BTreeSet};

/// A path such as `super::Puzzle`, by its segments.
type ItemPath = Vec<String>;

#[derive(Default)]
struct Source {
    file: String,
    /// What each name that a `use` brings in stands for.
    names: BTreeMap<String, ItemPath>,
    /// Every path in the file, in a `use` or not.
    paths: Vec<ItemPath>,
    /// Whether it does more than declare modules and re-export.
    has_code: bool,
}

/// The files of a crate, by their modules' paths from its root.
#[derive(Default)]
pub struct Sources(BTreeMap<ItemPath, Source>);

impl Sources {
    /// Adds a file, which is named from `src/` on.
    pub fn add(&mut self, file: &str, code: &str) {
        let segments = file.trim_end_matches(".rs").split('/').filter(|segment| !["mod", "lib"].contains(segment));
        let mut source = Source { file: file.to_owned(), ..Source::default() };
        source.read(&tokens(code));
        self.0.insert(segments.map(str::to_owned).collect(), source);
    }

    pub fn imported_by(&self, file: &str) -> BTreeSet<&str> {
        let (module, source) = self.0.iter().find(|(_, source)| source.file == file).unwrap();
        if !source.has_code {
            return BTreeSet::new();
        }
        let homes = source.paths.iter().filter_map(|path| self.0.get(&self.home_of(module, path)?));
        homes.map(|home| home.file.as_str()).filter(|&other| other != file).collect()
    }

    /// The module that defines what `path` means within `module`; `None` if another crate does.
    fn home_of(&self, module: &[String], path: &[String]) -> Option<ItemPath> {
        let mut here = module.to_vec();
        for (index, segment) in path.iter().enumerate() {
            let child = [&here[..], std::slice::from_ref(segment)].concat();
            match segment.as_str() {
                "crate" => here.clear(),
                "super" => here.truncate(here.len().saturating_sub(1)),
                "self" => {}
                "*" => panic!("{} hides what it imports behind a `*`", self.0[module].file),
                _ if self.0.contains_key(&child) => here = child,
                _ => {
                    return match self.0.get(&here)?.names.get(segment) {
                        Some(origin) if origin[0] == *segment => None,
                        Some(origin) => self.home_of(&here, &[origin, &path[index + 1..]].concat()),
                        None => (index > 0).then_some(here),
                    };
                }
            }
        }
        Some(here)
    }

    /// Some circle of imports, as `a.rs -> b.rs -> a.rs`.
    pub fn circle(&self) -> Option<String> {
        let mut cleared = BTreeSet::new();
        self.0.values().find_map(|source| self.circle_from(&source.file, &mut Vec::new(), &mut cleared))
    }

    /// A depth-first search that has come to `file` along `trail`. No circle passes through a `cleared` file.
    fn circle_from<'a>(
        &'a self,
        file: &'a str,
        trail: &mut Vec<&'a str>,
        cleared: &mut BTreeSet<&'a str>,
    ) -> Option<String> {
        if cleared.contains(file) {
            return None;
        }
        if let Some(start) = trail.iter().position(|&earlier| earlier == file) {
            return Some(format!("{} -> {file}", trail[start..].join(" -> ")));
        }
        trail.push(file);
        for next in self.imported_by(file) {
            if let Some(circle) = self.circle_from(next, trail, cleared) {
                return Some(circle);
            }
        }
        trail.pop();
        cleared.insert(file);
        None
    }
}

impl Source {
    fn read<'a>(&mut self, mut tokens: &'a [&'a str]) {
        const DEFINING: [&str; 9] = ["fn", "struct", "enum", "trait", "type", "const", "static", "impl", "macro_rules"];
        while let [first, rest @ ..] = tokens {
            tokens = rest;
            self.has_code |= DEFINING.contains(first);
            // `use<..>` lists the lifetimes of an `impl Trait`.
            if *first == "use" && rest.first() != Some(&"<") {
                tokens = self.read_use(Vec::new(), rest);
            } else if *first == "pub" && rest.starts_with(&["(", "in"]) {
                // This path says who may see an item, and imports nothing.
                tokens = &rest[rest.iter().position(|&token| token == ")").unwrap()..];
            } else if is_word(first) {
                let mut path = vec![first.to_string()];
                while let ["::", segment, rest @ ..] = tokens
                    && is_word(segment)
                {
                    path.push(segment.to_string());
                    tokens = rest;
                }
                if path.len() > 1 {
                    self.paths.push(path);
                }
            }
        }
    }

    /// Reads one branch of a `use` that has begun with `path`, and returns the tokens after it.
    fn read_use<'a>(&mut self, mut path: ItemPath, mut tokens: &'a [&'a str]) -> &'a [&'a str] {
        let mut alias = None;
        loop {
            match tokens {
                ["{", ..] => {
                    while tokens[0] != "}" {
                        tokens =
                            if tokens[1] == "}" { &tokens[1..] } else { self.read_use(path.clone(), &tokens[1..]) };
                    }
                    return &tokens[1..];
                }
                [] | ["," | "}" | ";", ..] => break,
                ["as", name, rest @ ..] => {
                    alias = Some(name.to_string());
                    tokens = rest;
                }
                ["::" | "self", rest @ ..] => tokens = rest,
                [segment, rest @ ..] => {
                    path.push(segment.to_string());
                    tokens = rest;
                }
            }
        }
        if let Some(name) = alias.or(path.last().cloned()) {
            self.names.insert(name, path.clone());
        }
        self.paths.push(path);
        tokens
    }
}

fn is_in_word(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

fn is_word(token: &str) -> bool {
    token.chars().all(is_in_word)
}

/// The words and signs of Rust code, without its comments, strings and characters.
fn tokens(mut code: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    while let Some(first) = code.chars().next() {
        if let Some(rest) = after_comment_or_literal(code) {
            code = rest;
            continue;
        }
        let length = match first {
            _ if is_in_word(first) => code.find(|next| !is_in_word(next)).unwrap_or(code.len()),
            _ if code.starts_with("::") => 2,
            _ => first.len_utf8(),
        };
        if !first.is_whitespace() {
            tokens.push(&code[..length]);
        }
        code = &code[length..];
    }
    tokens
}

/// What follows the comment, string or character that `code` starts with, if it does.
fn after_comment_or_literal(code: &str) -> Option<&str> {
    let after = |from: usize, end: &str| code[from..].split_once(end).map_or("", |(_, rest)| rest);
    if let Some(raw) = code.strip_prefix('r').or(code.strip_prefix("br")) {
        let quoted = raw.trim_start_matches('#');
        let end = format!("\"{}", &raw[..raw.len() - quoted.len()]);
        return quoted.starts_with('"').then(|| after(code.len() - quoted.len() + 1, &end));
    }
    let mut characters = code.chars();
    match (characters.next()?, characters.clone().next()?) {
        ('/', '/') => Some(after(2, "\n")),
        ('/', '*') => Some(after(2, "*/")),
        ('\'', '\\') => Some(after(3, "'")),
        // Without the closing quote it is a lifetime.
        ('\'', character) => code[1 + character.len_utf8()..].strip_prefix('\''),
        ('"', _) => loop {
            match characters.next()? {
                '"' => return Some(characters.as_str()),
                '\\' => characters.next(),
                _ => continue,
            };
        },
        _ => None,
    }
}
