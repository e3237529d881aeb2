//! The table's key names, as egui has them and as each platform writes them.

use egui::{Key, Modifiers};

use crate::editor::Command;
use crate::editor::command::{Mode, entries};

/// A key with its modifiers. Ctrl is Cmd on macOS.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chord {
    pub ctrl: bool,
    pub shift: bool,
    pub alt: bool,
    pub key: Key,
}

impl Chord {
    /// Reads a name from the table, such as "Ctrl+Shift+Z".
    pub fn named(name: &str) -> Option<Self> {
        let key = Key::from_name(name.rsplit('+').next()?)?;
        Some(Self { ctrl: name.contains("Ctrl+"), shift: name.contains("Shift+"), alt: name.contains("Alt+"), key })
    }

    pub fn pressed(key: Key, modifiers: Modifiers) -> Self {
        if modifiers.mac_cmd {
            match key {
                // The key that a Mac calls Delete.
                Key::Backspace => return Self::pressed(Key::Delete, modifiers),
                // F11 shows the desktop there.
                Key::F if modifiers.ctrl => return Self::pressed(Key::F11, Modifiers::NONE),
                _ => {}
            }
        }
        // On many layouts a digit or a sign takes Shift to type.
        let is_sign = matches!(key, Key::Plus | Key::Equals | Key::Minus) || is_digit(key);
        // Cmd+Tab belongs to macOS, so there too it is Ctrl that cycles the tabs.
        let ctrl = modifiers.command || (modifiers.ctrl && key == Key::Tab);
        Self { ctrl, shift: modifiers.shift && !is_sign, alt: modifiers.alt, key }
    }

    pub fn command(self, mode: Mode) -> Option<Command> {
        let has_it = |keys: &[&str]| keys.iter().any(|name| Self::named(name) == Some(self));
        entries()
            .map(|(_, entry)| entry)
            .find(|entry| has_it(entry.keys) && entry.command.applies(mode))
            .map(|entry| entry.command)
    }

    /// Whether a focused text field needs it.
    pub fn edits_text(self) -> bool {
        let is_function_key = matches!(
            self.key,
            Key::F1 | Key::F2 | Key::F3 | Key::F4 | Key::F5 | Key::F6 | Key::F7 | Key::F8 | Key::F11
        );
        if self.ctrl {
            matches!(self.key, Key::A | Key::Z | Key::Y | Key::Delete) || self.works_controls()
        } else {
            !is_function_key
        }
    }

    /// Whether a focused control or an open menu needs it.
    pub fn works_controls(self) -> bool {
        matches!(self.key, Key::ArrowUp | Key::ArrowDown | Key::ArrowLeft | Key::ArrowRight | Key::Enter | Key::Escape)
            || (self.key == Key::Tab && !self.ctrl)
    }
}

pub fn is_digit(key: Key) -> bool {
    key.name().as_bytes().iter().all(u8::is_ascii_digit)
}

/// A key's name as this platform writes it.
pub fn spelt(name: &str) -> String {
    let signs = [("Plus", "+"), ("Minus", "−"), ("Equals", "="), ("Period", "."), ("Comma", ","), ("Escape", "Esc")];
    let on_mac = [("Ctrl+", "⌘"), ("Shift+", "⇧"), ("Alt+", "⌥"), ("F11", "⌃⌘F")]
        .into_iter()
        .filter(|_| cfg!(target_os = "macos") && !name.ends_with("Tab"));
    signs.into_iter().chain(on_mac).fold(name.to_owned(), |name, (word, sign)| name.replace(word, sign))
}

/// A command's key, short enough to stand on a button.
pub fn brief(command: Command) -> String {
    spelt(command.key().unwrap_or_default()).replace("Shift+", "⇧")
}
