// Which of Rust's types stand for which of umpire's. `Input` and `Output` are the channel's.

/// `int`, `long`, `double`, `bool`, `string`, `ListNode` or `TreeNode`, by its first letter.
pub struct Scalar<const KIND: char>;
pub struct Array<Item>(Item);

pub trait Kind {
    const DEPTH: usize;
    const IS_STRING: bool;
}

impl<const KIND: char> Kind for Scalar<KIND> {
    const DEPTH: usize = (KIND == 'L' || KIND == 'T') as usize;
    const IS_STRING: bool = KIND == 's';
}

impl<Item: Kind> Kind for Array<Item> {
    const DEPTH: usize = Item::DEPTH + 1;
    const IS_STRING: bool = false;
}

/// A type that a parameter of the kind `K` may have.
pub trait Take<K> {
    fn take(input: &mut Input) -> Self;
}

macro_rules! umpire_take {
    ($kind:literal, $method:ident, $($own:ty),*) => {
        $(impl Take<Scalar<$kind>> for $own {
            fn take(input: &mut Input) -> Self {
                std::convert::TryFrom::try_from(input.$method()).expect("an argument does not fit its parameter's type")
            }
        })*
    };
}

umpire_take!('i', int, i32, i64, i128, isize, u32, u64, usize);
umpire_take!('l', long, i64, i128, isize, u64, usize);
umpire_take!('d', double, f64);
umpire_take!('b', flag, bool);
umpire_take!('s', text, String);

impl Take<Scalar<'s'>> for char {
    fn take(input: &mut Input) -> Self {
        input.text().parse().expect("a char cannot hold this string")
    }
}

impl Take<Scalar<'s'>> for &str {
    fn take(input: &mut Input) -> Self {
        Box::leak(input.text().into_boxed_str())
    }
}

impl Take<Scalar<'s'>> for &String {
    fn take(input: &mut Input) -> Self {
        Box::leak(Box::new(input.text()))
    }
}

impl<K, T: Take<K>> Take<Array<K>> for Vec<T> {
    fn take(input: &mut Input) -> Self {
        input.items(T::take)
    }
}

macro_rules! umpire_lend {
    ($($own:ty),*) => {
        $(impl<K, T: Take<K>> Take<Array<K>> for $own {
            fn take(input: &mut Input) -> Self {
                Box::<Vec<T>>::leak(Box::new(input.items(T::take)))
            }
        })*
    };
}

umpire_lend!(&[T], &mut [T], &Vec<T>, &mut Vec<T>);

/// A type that a result or a question may have.
pub trait Put {
    fn put(&self, output: &mut Output);
}

macro_rules! umpire_put {
    ($method:ident, $wide:ty, $($own:ty),*) => {
        $(impl Put for $own {
            fn put(&self, output: &mut Output) {
                output.$method(*self as $wide)
            }
        })*
    };
}

umpire_put!(integer, i128, i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, usize);
umpire_put!(double, f64, f32, f64);
umpire_put!(flag, bool, bool);

impl Put for () {
    fn put(&self, output: &mut Output) {
        output.nothing()
    }
}

impl Put for str {
    fn put(&self, output: &mut Output) {
        output.text(self)
    }
}

impl Put for String {
    fn put(&self, output: &mut Output) {
        output.text(self)
    }
}

impl Put for char {
    fn put(&self, output: &mut Output) {
        output.text(self.encode_utf8(&mut [0; 4]))
    }
}

impl<T: Put> Put for [T] {
    fn put(&self, output: &mut Output) {
        output.items(self)
    }
}

impl<T: Put> Put for Vec<T> {
    fn put(&self, output: &mut Output) {
        output.items(self)
    }
}

impl<T: Put, const N: usize> Put for [T; N] {
    fn put(&self, output: &mut Output) {
        output.items(self)
    }
}

impl<T: Put + ?Sized> Put for &T {
    fn put(&self, output: &mut Output) {
        (**self).put(output)
    }
}

impl<T: Put + ?Sized> Put for Box<T> {
    fn put(&self, output: &mut Output) {
        (**self).put(output)
    }
}

pub fn boxed(result: impl Put + 'static) -> Box<dyn Put> {
    Box::new(result)
}
