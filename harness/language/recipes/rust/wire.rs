//! Serves umpire's calls to a Rust function, in typed frames.

use std::fs::File;
use std::io::{BufReader, Read, Write};
use std::mem::ManuallyDrop;
use std::os::unix::io::FromRawFd;
use std::process::exit;
use std::sync::Mutex;

include!("values.rs");
include!("nodes.rs");

const HEADER: usize = 5;
const PIECE: usize = 1 << 16;

pub struct Input(BufReader<File>);

static INPUT: Mutex<Option<Input>> = Mutex::new(None);

fn with_input<T>(read: impl FnOnce(&mut Input) -> T) -> T {
    let open = || Input(BufReader::with_capacity(PIECE, unsafe { File::from_raw_fd(3) }));
    read(INPUT.lock().unwrap().get_or_insert_with(open))
}

impl Input {
    fn fill(&mut self, bytes: &mut [u8]) {
        self.0.read_exact(bytes).unwrap_or_else(|_| exit(0))
    }

    fn bytes<const N: usize>(&mut self) -> [u8; N] {
        let mut bytes = [0; N];
        self.fill(&mut bytes);
        bytes
    }

    fn int(&mut self) -> i32 {
        i32::from_le_bytes(self.bytes())
    }

    fn long(&mut self) -> i64 {
        i64::from_le_bytes(self.bytes())
    }

    fn double(&mut self) -> f64 {
        f64::from_le_bytes(self.bytes())
    }

    fn flag(&mut self) -> bool {
        self.bytes() != [0]
    }

    fn text(&mut self) -> String {
        let mut bytes = vec![0; self.int() as usize];
        self.fill(&mut bytes);
        String::from_utf8(bytes).expect("a string is not UTF-8")
    }

    fn items<T>(&mut self, take: impl Fn(&mut Input) -> T) -> Vec<T> {
        (0..self.int()).map(|_| take(self)).collect()
    }
}

pub struct Output(Vec<u8>);

impl Output {
    fn new() -> Output {
        Output(vec![0; HEADER])
    }

    fn send(&mut self, kind: u8) {
        let size = (self.0.len() - HEADER) as u32;
        self.0[0] = kind;
        self.0[1..HEADER].copy_from_slice(&size.to_le_bytes());
        ManuallyDrop::new(unsafe { File::from_raw_fd(4) }).write_all(&self.0).unwrap_or_else(|_| exit(0));
        self.0.truncate(HEADER);
    }

    fn tagged(&mut self, tag: u8, bytes: &[u8]) {
        if self.0.len() > PIECE {
            self.send(b'+');
        }
        self.0.push(tag);
        self.0.extend_from_slice(bytes);
    }

    fn sized(&mut self, tag: u8, text: &str) {
        self.tagged(tag, &(text.len() as u32).to_le_bytes());
        self.0.extend_from_slice(text.as_bytes());
    }

    fn integer(&mut self, value: i128) {
        match i64::try_from(value) {
            Ok(narrow) => self.tagged(b'i', &narrow.to_le_bytes()),
            Err(_) => self.sized(b'N', &value.to_string()),
        }
    }

    fn double(&mut self, value: f64) {
        self.tagged(b'd', &value.to_le_bytes())
    }

    fn flag(&mut self, value: bool) {
        self.tagged(if value { b't' } else { b'f' }, &[])
    }

    fn nothing(&mut self) {
        self.tagged(b'n', &[])
    }

    fn text(&mut self, value: &str) {
        self.sized(b's', value)
    }

    fn unfit(&mut self, text: &str) {
        self.sized(b'x', text)
    }

    fn items<T: Put>(&mut self, items: &[T]) {
        self.tagged(b'a', &(items.len() as u32).to_le_bytes());
        items.iter().for_each(|item| item.put(self));
    }
}

fn receive() -> u8 {
    with_input(|input| input.bytes::<HEADER>()[0])
}

pub fn next<K: Kind, T: Take<K>>(_alone: bool) -> T {
    with_input(|input| {
        // The longest row at each level, which Rust does not need.
        for _ in 1..K::DEPTH {
            input.int();
        }
        T::take(input)
    })
}

/// Comes before the arguments of each call of a class.
pub fn begin_call(_is_first: bool) {}

pub fn ask(callback: usize, values: &[&dyn Put], _is_bare: bool) {
    let mut output = Output::new();
    callback.put(&mut output);
    values.iter().for_each(|value| value.put(&mut output));
    output.send(b'Q');
    if receive() != b'r' {
        output.send(b'F');
        exit(0);
    }
}

/// Rust cannot put its statics back, so a solution that has any is sent one call.
pub fn serve(_prefix: &str, _returns_string: bool, call: fn() -> Box<dyn Put>) {
    let is_reused = std::env::var("UMPIRE_REUSE").as_deref() == Ok("reload");
    let mut output = Output::new();
    output.send(b'L');
    loop {
        receive();
        std::panic::catch_unwind(call).unwrap_or_else(|_| exit(101)).put(&mut output);
        output.send(b'R');
        if !is_reused {
            exit(0);
        }
    }
}
