//! Headless Chromium, driven through its DevTools protocol on a pair of pipes.

use std::io::{BufRead, BufReader, Write};
use std::os::unix::fs::MetadataExt;
use std::path::Path;
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use serde_json::{Value, json};

use super::eventually;

const FLAGS: [&str; 8] = [
    "--headless",
    "--remote-debugging-pipe",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
];

pub struct Browser {
    child: Child,
    requests: ChildStdin,
    messages: Receiver<Value>,
    last_id: u64,
    session: Option<String>,
    /// All that the page has logged or thrown, and whatever it has asked the network for.
    pub complaints: Vec<String>,
    _profile: tempfile::TempDir,
}

impl Browser {
    /// `chromium` from PATH, with a new profile.
    pub fn start() -> Self {
        let profile = tempfile::tempdir().unwrap();
        let is_root = profile.path().metadata().unwrap().uid() == 0;
        // Chromium reads from descriptor 3 and writes to 4.
        let mut child = Command::new("sh")
            .args(["-c", r#"exec chromium "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1"#, "sh"])
            .args(FLAGS)
            .args(is_root.then_some("--no-sandbox"))
            .arg(format!("--user-data-dir={}", profile.path().display()))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let requests = child.stdin.take().unwrap();
        let replies = BufReader::new(child.stdout.take().unwrap());
        let (sender, messages) = channel();
        std::thread::spawn(move || {
            let mut all = replies.split(0).map_while(|bytes| serde_json::from_slice(&bytes.ok()?).ok());
            all.try_for_each(|message: Value| sender.send(message)).ok()
        });
        let mut browser =
            Self { child, requests, messages, last_id: 0, session: None, complaints: Vec::new(), _profile: profile };
        let target = browser.call("Target.createTarget", json!({"url": "about:blank"}));
        let attached = browser.call("Target.attachToTarget", json!({"targetId": target["targetId"], "flatten": true}));
        browser.session = attached["sessionId"].as_str().map(str::to_owned);
        for domain in ["Page", "Runtime", "Log", "Network"] {
            browser.call(&format!("{domain}.enable"), json!({}));
        }
        browser.resize(1280, 800);
        browser
    }

    pub fn call(&mut self, method: &str, params: Value) -> Value {
        self.last_id += 1;
        let mut request = json!({"id": self.last_id, "method": method, "params": params});
        if let Some(session) = &self.session {
            request["sessionId"] = json!(session);
        }
        self.requests.write_all(format!("{request}\0").as_bytes()).expect("chromium is on PATH");
        loop {
            let mut message = self.messages.recv_timeout(Duration::from_secs(120)).expect("chromium answers");
            if message["id"] == self.last_id {
                assert!(message["error"].is_null(), "{method}: {message}");
                return message["result"].take();
            }
            if is_complaint(&message) {
                self.complaints.push(message.to_string());
            }
        }
    }

    pub fn resize(&mut self, width: u32, height: u32) {
        let metrics = json!({"width": width, "height": height, "deviceScaleFactor": 1, "mobile": width < height});
        self.call("Emulation.setDeviceMetricsOverride", metrics);
    }

    pub fn prefer(&mut self, feature: &str, value: &str) {
        self.call("Emulation.setEmulatedMedia", json!({"features": [{"name": feature, "value": value}]}));
    }

    /// Loads a page afresh, and waits until its first level can be played.
    pub fn open(&mut self, file: &Path) {
        self.evaluate("window.isOld = true");
        self.call("Page.navigate", json!({"url": format!("file://{}", file.display())}));
        eventually("the page loads", || self.evaluate("!window.isOld && document.readyState == 'complete'") == true);
        self.settle();
    }

    /// Waits until no level is being opened and nothing moves.
    pub fn settle(&mut self) {
        eventually("the board rests", || self.evaluate("!!document.querySelector('#stage[aria-busy=false]')") == true);
    }

    pub fn evaluate(&mut self, expression: &str) -> Value {
        let mut reply = self.call("Runtime.evaluate", json!({"expression": expression, "returnByValue": true}));
        assert!(reply["exceptionDetails"].is_null(), "{expression}: {reply}");
        reply["result"]["value"].take()
    }

    pub fn text(&mut self, selector: &str) -> String {
        self.evaluate(&format!("document.querySelector({selector:?}).textContent")).as_str().unwrap().to_owned()
    }

    /// A key as `KeyboardEvent.key` names it.
    pub fn press(&mut self, key: &str) {
        let code = match key.as_bytes() {
            [b' '] => "Space".to_owned(),
            [b'0'..=b'9'] => format!("Digit{key}"),
            [_] => format!("Key{}", key.to_uppercase()),
            _ => key.to_owned(),
        };
        // Only a key with its text presses a button.
        let text = if key == "Enter" { "\r" } else { "" };
        self.call("Input.dispatchKeyEvent", json!({"type": "keyDown", "key": key, "code": code, "text": text}));
        self.call("Input.dispatchKeyEvent", json!({"type": "keyUp", "key": key, "code": code}));
    }

    /// The middle of an element on the screen.
    pub fn middle(&mut self, selector: &str) -> [f64; 2] {
        let bounds = format!("document.querySelector({selector:?}).getBoundingClientRect()");
        serde_json::from_value(self.evaluate(&format!("(b => [b.x + b.width / 2, b.y + b.height / 2])({bounds})")))
            .unwrap()
    }

    /// A finger goes down on the first point, moves through the others, and lifts.
    pub fn touch(&mut self, points: &[[f64; 2]]) {
        for (index, [x, y]) in points.iter().enumerate() {
            let kind = if index == 0 { "touchStart" } else { "touchMove" };
            self.call("Input.dispatchTouchEvent", json!({"type": kind, "touchPoints": [{"x": x, "y": y}]}));
        }
        self.call("Input.dispatchTouchEvent", json!({"type": "touchEnd", "touchPoints": []}));
    }

    pub fn tap(&mut self, selector: &str) {
        let middle = self.middle(selector);
        self.touch(&[middle]);
    }
}

fn is_complaint(message: &Value) -> bool {
    match message["method"].as_str() {
        Some("Runtime.consoleAPICalled" | "Runtime.exceptionThrown" | "Log.entryAdded") => true,
        Some("Network.requestWillBeSent") => {
            let request = &message["params"];
            request["type"] != "Document" && !request["request"]["url"].as_str().unwrap().starts_with("data:")
        }
        _ => false,
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        let asked = self.requests.write_all(b"{\"id\":0,\"method\":\"Browser.close\"}\0");
        // Its end of the pipe closes once all its processes have let go of the profile.
        while self.messages.recv_timeout(Duration::from_secs(10)).is_ok() {}
        if asked.is_err() || !matches!(self.child.try_wait(), Ok(Some(_))) {
            let _ = self.child.kill();
        }
        let _ = self.child.wait();
    }
}
