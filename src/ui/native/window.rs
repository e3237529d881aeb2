//! Opening the real window, or saying why there is none.

use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use egui::ViewportBuilder;

use super::desktop::{move_to_trash, pick};
use crate::editor::Host;
use crate::editor::files::dialog::Dialog;
use crate::editor::jobs::Jobs;
use crate::ui::App;

const ICON: &[u8] = include_bytes!("../../../assets/icon.png");
/// Whether windows are those of X11 or Wayland.
const HAS_DISPLAY_SERVER: bool = cfg!(all(unix, not(target_os = "macos")));

/// Why there is no window.
#[derive(Debug, thiserror::Error)]
#[error(
    "the editor cannot open a window: {0}. Commands such as `ricochet solve` work without one; see `ricochet --help`"
)]
pub struct NoWindow(String);

/// Runs the editor until it is closed.
pub fn run(path: Option<PathBuf>) -> Result<(), NoWindow> {
    #[cfg(windows)]
    if super::console::leave() {
        return Ok(());
    }
    let result = open(path);
    #[cfg(windows)]
    if let Err(failure) = &result {
        super::console::show_if_left(failure);
    }
    result
}

fn open(path: Option<PathBuf>) -> Result<(), NoWindow> {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    if HAS_DISPLAY_SERVER && !["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set) {
        return Err(NoWindow("there is no display".to_owned()));
    }

    let viewport = ViewportBuilder::default()
        .with_app_id("ricochet")
        .with_title("Ricochet")
        .with_inner_size([1280.0, 800.0])
        .with_min_inner_size([720.0, 480.0])
        .with_icon(eframe::icon_data::from_png_bytes(ICON).unwrap_or_default());
    let options = eframe::NativeOptions {
        viewport,
        // The default menu would take Cmd+Q, and quit with no question about saving.
        #[cfg(target_os = "macos")]
        event_loop_builder: Some(Box::new(|builder| {
            winit::platform::macos::EventLoopBuilderExtMacOS::with_default_menu(builder, false);
        })),
        ..Default::default()
    };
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
        let trash = Arc::new(move_to_trash);
        Ok(Box::new(App::new(context, Host { jobs, picker, trash, data_folder }, path.as_deref()))
            as Box<dyn eframe::App>)
    };
    match panic::catch_unwind(AssertUnwindSafe(|| eframe::run_native("Ricochet", options, Box::new(start)))) {
        Ok(Ok(())) => Ok(()),
        Ok(Err(eframe::Error::WinitEventLoop(_) | eframe::Error::Winit(_))) if HAS_DISPLAY_SERVER => {
            Err(NoWindow("the display cannot be reached, or a library such as libXcursor is missing".to_owned()))
        }
        Ok(Err(error @ (eframe::Error::WinitEventLoop(_) | eframe::Error::Winit(_)))) => {
            Err(NoWindow(error.to_string()))
        }
        Ok(Err(eframe::Error::NoGlutinConfigs(..))) => Err(NoWindow("the graphics driver has no OpenGL".to_owned())),
        Ok(Err(error)) => Err(NoWindow(format!("OpenGL could not be set up ({error})"))),
        Err(panic) if HAS_STARTED.load(Ordering::Relaxed) => panic::resume_unwind(panic),
        Err(_) if HAS_DISPLAY_SERVER => {
            Err(NoWindow("a system library is missing, most likely libxkbcommon-x11".to_owned()))
        }
        Err(_) => Err(NoWindow("the graphics driver could not be started".to_owned())),
    }
}
