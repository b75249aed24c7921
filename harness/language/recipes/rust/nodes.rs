// Lists and trees of the author's own types. They travel level by level, and nothing here recurses.

const NO_CHILD: i64 = i64::MIN;

pub trait List: Sized {
    fn make(value: i32, next: Option<Box<Self>>) -> Self;
    fn parts(&self) -> (i32, &Option<Box<Self>>);
}

pub type Link<Node> = Option<std::rc::Rc<std::cell::RefCell<Node>>>;

pub trait Tree: Sized {
    fn make(value: i32) -> Self;
    fn parts(&self) -> (i32, [Link<Self>; 2]);
    fn links(&mut self) -> [&mut Link<Self>; 2];
}

impl<Node: List> Take<Scalar<'L'>> for Option<Box<Node>> {
    fn take(input: &mut Input) -> Self {
        input.items(Input::long).iter().rev().fold(None, |next, &value| Some(Box::new(Node::make(value as i32, next))))
    }
}

impl<Node: List> Put for Option<Box<Node>> {
    fn put(&self, output: &mut Output) {
        let nodes = std::iter::successors(self.as_ref(), |node| node.parts().1.as_ref());
        output.items(&nodes.map(|node| node.parts().0).collect::<Vec<_>>())
    }
}

impl<Node: Tree> Take<Scalar<'T'>> for Link<Node> {
    fn take(input: &mut Input) -> Self {
        let mut nodes: Vec<std::rc::Rc<std::cell::RefCell<Node>>> = Vec::new();
        for (place, value) in input.items(Input::long).into_iter().enumerate().filter(|item| item.1 != NO_CHILD) {
            let node = std::rc::Rc::new(std::cell::RefCell::new(Node::make(value as i32)));
            if place > 0 {
                *nodes[(place - 1) / 2].borrow_mut().links()[(place - 1) % 2] = Some(node.clone());
            }
            nodes.push(node);
        }
        nodes.into_iter().next()
    }
}

/// Brent's method, on each path. Subtrees may be shared, so a node that is met twice is no cycle yet.
fn has_cycle<Node: Tree>(root: &Link<Node>) -> bool {
    let mut pending = vec![(root.clone(), std::ptr::null(), 1usize)];
    while let Some((link, ancestor, depth)) = pending.pop() {
        if let Some(node) = link {
            let here = std::rc::Rc::as_ptr(&node);
            if here == ancestor {
                return true;
            }
            let marked = if depth.is_power_of_two() { here } else { ancestor };
            pending.extend(node.borrow().parts().1.iter().map(|child| (child.clone(), marked, depth + 1)));
        }
    }
    false
}

impl<Node: Tree> Put for Link<Node> {
    fn put(&self, output: &mut Output) {
        if has_cycle(self) {
            return output.unfit("a cycle of nodes");
        }
        let mut pending = std::collections::VecDeque::from(vec![self.clone()]);
        let (mut items, mut count) = (Vec::new(), 0);
        while let Some(link) = pending.pop_front() {
            match link.map(|node| node.borrow().parts()) {
                Some((value, children)) => {
                    pending.extend(children);
                    items.push(boxed(value));
                    count = items.len();
                }
                None => items.push(boxed(())),
            }
        }
        output.items(&items[..count])
    }
}
