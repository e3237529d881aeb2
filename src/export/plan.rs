//! Settling who may write where before anything is written, since files are then converted in any order.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::Target;

/// One file to convert.
pub struct Conversion {
    pub input: PathBuf,
    pub output: PathBuf,
    /// Whether the output is the input, under whatever name.
    pub in_place: bool,
    /// Why it must not be written: its output belongs to another input.
    pub clash: Option<String>,
}

/// The file in `folder` that is made from `input`.
pub fn output_in(folder: &Path, input: &Path, target: Target) -> PathBuf {
    folder.join(input.file_name().unwrap_or_default()).with_extension(target.extension())
}

/// `pairs` has each input with its output.
pub fn plan(pairs: &[(PathBuf, PathBuf)]) -> Vec<Conversion> {
    let real_inputs: Vec<_> = pairs.iter().map(|(input, _)| real_path(input)).collect();
    let inputs: HashMap<_, _> = real_inputs.iter().zip(pairs).map(|(real, (input, _))| (real, input)).collect();
    let mut makers: HashMap<PathBuf, &PathBuf> = HashMap::new();
    let mut conversions = Vec::new();
    for ((input, output), real_input) in pairs.iter().zip(&real_inputs) {
        let real_output = real_path(output);
        let in_place = real_output == *real_input && !is_stream(output);
        let clash = if real_output != *real_input
            && let Some(other) = inputs.get(&real_output)
        {
            Some(format!("its output would replace the input {}; convert into another folder", other.display()))
        } else if let Some(first) = makers.get(&real_output) {
            Some(format!("{} is already made from {}", output.display(), first.display()))
        } else {
            makers.insert(real_output, input);
            None
        };
        conversions.push(Conversion { input: input.clone(), output: output.clone(), in_place, clash });
    }
    conversions
}

/// The one name of a file, however it is reached. What is not there has its [`planned_path`].
pub fn real_path(path: &Path) -> PathBuf {
    if is_stream(path) {
        return path.to_owned();
    }
    path.canonicalize().unwrap_or_else(|_| planned_path(path))
}

/// The name of a file that is yet to be made. Windows and macOS take `A.png` and `a.png` for one.
pub fn planned_path(path: &Path) -> PathBuf {
    if cfg!(any(windows, target_os = "macos")) { path.to_string_lossy().to_lowercase().into() } else { path.to_owned() }
}

fn is_stream(path: &Path) -> bool {
    path.as_os_str() == "-"
}
