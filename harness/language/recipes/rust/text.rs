// Lets an exported Rust function run as a program that reads and writes lines of text.

use std::io::Write;
use std::os::unix::io::FromRawFd;
use std::process::exit;

extern "C" {
    fn dup2(from: i32, to: i32) -> i32;
}

/// Standard output, once the solution's prints have been sent to standard error.
const RESULTS: i32 = 9;

pub struct Input {
    line: String,
    at: usize,
    is_bare: bool,
}

impl Input {
    fn peek(&mut self) -> u8 {
        while b", \t\r".contains(&self.line.as_bytes()[self.at]) {
            self.at += 1;
        }
        self.line.as_bytes()[self.at]
    }

    fn word<T: std::str::FromStr>(&mut self) -> T {
        self.peek();
        let rest = &self.line[self.at..];
        let size = rest.find(|c| ",] \r".contains(c)).unwrap_or(rest.len());
        self.at += size;
        rest[..size].parse().ok().expect("a value is not of its type")
    }

    fn int(&mut self) -> i32 {
        self.word()
    }

    fn long(&mut self) -> i64 {
        if self.peek() == b'n' {
            self.word::<String>();
            return NO_CHILD;
        }
        self.word()
    }

    fn double(&mut self) -> f64 {
        self.word()
    }

    fn flag(&mut self) -> bool {
        self.word()
    }

    fn text(&mut self) -> String {
        if self.is_bare {
            return self.line.clone();
        }
        self.peek();
        let mut rest = self.line[self.at + 1..].chars();
        let mut units = Vec::new();
        loop {
            let letter = match rest.next().expect("a string has no end") {
                '"' => break,
                '\\' => match rest.next().expect("a string has no end") {
                    'u' => {
                        let digits: String = rest.by_ref().take(4).collect();
                        units.push(u16::from_str_radix(&digits, 16).expect("an escape is not a number"));
                        continue;
                    }
                    other => "bfnrt".find(other).map_or(other, |known| b"\x08\x0c\n\r\t"[known] as char),
                },
                other => other,
            };
            units.extend_from_slice(letter.encode_utf16(&mut [0; 2]));
        }
        self.at = self.line.len() - rest.as_str().len();
        String::from_utf16_lossy(&units)
    }

    fn items<T>(&mut self, take: impl Fn(&mut Input) -> T) -> Vec<T> {
        let mut items = Vec::new();
        self.peek();
        self.at += 1;
        while self.peek() != b']' {
            items.push(take(self));
        }
        self.at += 1;
        items
    }
}

pub struct Output {
    line: String,
    is_bare: bool,
}

impl Output {
    fn word(&mut self, text: &str) {
        if std::mem::take(&mut self.is_bare) {
            self.line += "(not a string) ";
        }
        self.line += text;
    }

    fn integer(&mut self, value: i128) {
        self.word(&value.to_string())
    }

    fn double(&mut self, value: f64) {
        self.word(&value.to_string())
    }

    fn flag(&mut self, value: bool) {
        self.word(&value.to_string())
    }

    fn unfit(&mut self, text: &str) {
        self.word(text)
    }

    fn nothing(&mut self) {
        self.word("null")
    }

    fn text(&mut self, value: &str) {
        if self.is_bare {
            return self.line += value;
        }
        self.line.push('"');
        for letter in value.chars() {
            match letter {
                '"' | '\\' => self.line += &format!("\\{}", letter),
                '\0'..='\x1f' => self.line += &format!("\\u{:04x}", letter as u32),
                _ => self.line.push(letter),
            }
        }
        self.line.push('"');
    }

    fn items<T: Put>(&mut self, items: &[T]) {
        self.word("[");
        for (place, item) in items.iter().enumerate() {
            self.line += if place > 0 { "," } else { "" };
            item.put(self);
        }
        self.line.push(']');
    }
}

fn send(prefix: &str, values: &[&dyn Put], is_bare: bool) {
    let mut output = Output { line: prefix.to_string(), is_bare };
    for value in values {
        output.line += if output.line.is_empty() { "" } else { " " };
        value.put(&mut output);
    }
    output.line.push('\n');
    let mut file = std::mem::ManuallyDrop::new(unsafe { std::fs::File::from_raw_fd(RESULTS) });
    file.write_all(output.line.as_bytes()).unwrap_or_else(|_| exit(0));
}

fn next_line() -> String {
    let mut line = String::new();
    if std::io::stdin().read_line(&mut line).expect("the input is not UTF-8") == 0 {
        exit(0);
    }
    line.truncate(line.trim_end_matches('\n').len());
    line
}

/// All the arguments of a class's calls are on one line.
static ARGUMENTS: std::sync::Mutex<Option<Input>> = std::sync::Mutex::new(None);

pub fn begin_call(is_first: bool) {
    let mut arguments = ARGUMENTS.lock().unwrap();
    let input = arguments.get_or_insert_with(|| Input { line: next_line(), at: 0, is_bare: false });
    for _ in 0..=is_first as u8 {
        input.at += input.line[input.at..].find('[').expect("a call has no arguments") + 1;
    }
}

pub fn next<K: Kind, T: Take<K>>(alone: bool) -> T {
    if let Some(input) = ARGUMENTS.lock().unwrap().as_mut() {
        return T::take(input);
    }
    let line = next_line();
    let is_bare = K::IS_STRING && (alone || !line.starts_with('"'));
    T::take(&mut Input { line, at: 0, is_bare })
}

pub fn ask(_callback: usize, values: &[&dyn Put], is_bare: bool) {
    send("?", values, is_bare)
}

pub fn serve(prefix: &str, returns_string: bool, call: fn() -> Box<dyn Put>) {
    unsafe { (dup2(1, RESULTS), dup2(2, 1)) };
    send(prefix, &[&*std::panic::catch_unwind(call).unwrap_or_else(|_| exit(101))], returns_string);
    exit(0);
}
