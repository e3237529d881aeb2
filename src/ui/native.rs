//! The real window, and the system's file dialogs.

use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use egui::ViewportBuilder;

use super::App;
use crate::editor::Host;
use crate::editor::files::dialog::{Dialog, Picked, Wanted};
use crate::editor::jobs::Jobs;
use crate::storage::EXTENSIONS;

const ICON: &[u8] = include_bytes!("../../assets/icon.png");
/// No person cancels a dialog this fast, so an answer within it means that none was shown.
const TOO_FAST: Duration = Duration::from_millis(500);

/// Why there is no window.
#[derive(Debug, thiserror::Error)]
#[error(
    "the editor cannot open a window: {0}. Commands such as `ricochet solve` work without one; see `ricochet --help`"
)]
pub struct NoWindow(String);

/// Runs the editor until it is closed.
pub fn run(path: Option<PathBuf>) -> Result<(), NoWindow> {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    if cfg!(all(unix, not(target_os = "macos")))
        && !["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set)
    {
        return Err(NoWindow("there is no display".to_owned()));
    }
    #[cfg(windows)]
    if leave_console() {
        return Ok(());
    }

    let viewport = ViewportBuilder::default()
        .with_app_id("ricochet")
        .with_title("Ricochet")
        .with_inner_size([1280.0, 800.0])
        .with_min_inner_size([720.0, 480.0])
        .with_icon(eframe::icon_data::from_png_bytes(ICON).unwrap_or_default());
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    let data_folder = directories::ProjectDirs::from("", "", "Ricochet").map(|folders| folders.data_dir().to_owned());

    // A missing system library shows as a panic before the first frame, and gets a plain message instead.
    static HAS_STARTED: AtomicBool = AtomicBool::new(false);
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if HAS_STARTED.load(Ordering::Relaxed) {
            report(panic);
        }
    }));
    let start = |context: &eframe::CreationContext| {
        HAS_STARTED.store(true, Ordering::Relaxed);
        // As its child, a dialog stays in front of the window.
        let parent = rfd::FileDialog::new().set_parent(context);
        let picker = Arc::new(move |dialog: &Dialog| pick(parent.clone(), dialog));
        let ctx = context.egui_ctx.clone();
        let jobs = Jobs::new(Arc::new(move || ctx.request_repaint()));
        let trash = Arc::new(|file: &Path| trash::delete(file).map_err(std::io::Error::other));
        Ok(Box::new(App::new(context, Host { jobs, picker, trash, data_folder }, path.as_deref()))
            as Box<dyn eframe::App>)
    };
    match panic::catch_unwind(AssertUnwindSafe(|| eframe::run_native("Ricochet", options, Box::new(start)))) {
        Ok(Ok(())) => Ok(()),
        Ok(Err(eframe::Error::WinitEventLoop(_) | eframe::Error::Winit(_))) => {
            Err(NoWindow("the display cannot be reached, or a library such as libXcursor is missing".to_owned()))
        }
        Ok(Err(error)) => Err(NoWindow(format!("OpenGL could not be set up ({error})"))),
        Err(panic) if HAS_STARTED.load(Ordering::Relaxed) => panic::resume_unwind(panic),
        Err(_) => Err(NoWindow("a system library is missing, most likely libxkbcommon-x11".to_owned())),
    }
}

/// A console program keeps its console open. The editor starts again without one, and this process ends.
#[cfg(windows)]
fn leave_console() -> bool {
    use std::io::IsTerminal;
    use std::os::windows::process::CommandExt;
    use std::process::{Command, Stdio};

    const DETACHED_PROCESS: u32 = 0x8;
    let detach = |program: PathBuf| {
        let mut command = Command::new(program);
        command.args(std::env::args_os().skip(1)).creation_flags(DETACHED_PROCESS);
        command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()
    };
    std::io::stdout().is_terminal() && std::env::current_exe().and_then(detach).is_ok()
}

fn pick(dialog: rfd::FileDialog, Dialog { title, wanted, folder }: &Dialog) -> Picked {
    let dialog = dialog.set_title(*title).set_directory(folder);
    let began = Instant::now();
    let path = match wanted {
        Wanted::Board => {
            let extensions: Vec<_> =
                EXTENSIONS.iter().flat_map(|known| [known.to_lowercase(), known.to_uppercase()]).collect();
            dialog.add_filter("Boards", &extensions).add_filter("All files", &["*"]).pick_file()
        }
        Wanted::Folder | Wanted::NewFolder(_) => dialog.pick_folder(),
        Wanted::NewFile { extension, name } => {
            dialog.add_filter(*extension, &[extension]).set_file_name(name).save_file()
        }
    };
    path.map_or(if began.elapsed() < TOO_FAST { Picked::NoDialog } else { Picked::Cancelled }, Picked::Path)
}
