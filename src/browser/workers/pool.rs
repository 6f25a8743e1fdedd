//! Keeps workers fed from a ledger, and takes over the work of any that die.

use super::Status;
use super::thread::{Report, Thread};
use crate::browser::clock::{Slice, now};
use crate::browser::runtime::has_crashed;
use crate::count::{Ledger, Runner, Task};
use gloo_events::EventListener;
use gloo_timers::callback::Interval;
use std::cell::RefCell;
use std::rc::{Rc, Weak};
use std::task::Poll;
use wasm_bindgen::JsValue;
use web_sys::MessageChannel;

/// A count that should take less than this is over before a worker could start.
const QUICK_SECONDS: f32 = 0.0025;
/// With a batch in hand and one waiting, a worker never stands idle while messages travel.
const BATCHES_HELD: usize = 2;
/// A worker that the browser kills says nothing, so so many silent seconds count as a death. They
/// are counted in ticks, which stand still while a laptop sleeps.
const PATIENCE: u8 = 5;
const PROGRESS_MS: f64 = 100.0;

pub struct Pool {
    state: RefCell<State>,
    tell: Box<dyn Fn(Status)>,
}

struct State {
    pool: Weak<Pool>,
    ledger: Ledger,
    /// A worker keeps its place in this list for life, and leaves a gap when it dies.
    hands: Vec<Option<Hand>>,
    main_thread: Option<MainThread>,
    _watchdog: Interval,
    started: f64,
    told: f64,
    busy_ms: f64,
}

struct Hand {
    thread: Thread,
    /// Oldest first.
    batches: Vec<usize>,
    silent_ticks: u8,
    has_finished_one: bool,
}

struct MainThread {
    runner: Runner,
    batch: Option<usize>,
    /// Turns come by message, because a hidden tab holds a timer back for a second.
    turns: MessageChannel,
    _listener: EventListener,
}

impl Pool {
    pub fn start(task: Task, workers: usize, tell: Box<dyn Fn(Status)>) -> Rc<Pool> {
        Rc::new_cyclic(|pool: &Weak<Pool>| {
            let (started, watched) = (now(), pool.clone());
            let mut state = State {
                pool: pool.clone(),
                ledger: Ledger::new(task, workers),
                hands: Vec::new(),
                main_thread: None,
                _watchdog: Interval::new(1000, move || update(&watched, &State::check_on_workers)),
                started,
                told: started,
                busy_ms: 0.0,
            };
            if state.ledger.seconds() > QUICK_SECONDS {
                (0..workers).for_each(|_| state.hire());
            }
            state.share_out();
            Pool { state: state.into(), tell }
        })
    }
}

/// Changes the state, and then tells the owner, who may well drop the pool.
fn update(pool: &Weak<Pool>, change: &dyn Fn(&mut State)) {
    let Some(pool) = pool.upgrade() else { return };
    let Ok(mut state) = pool.state.try_borrow_mut() else { return };
    if has_crashed() {
        return state.hands.clear();
    }
    if state.ledger.count().is_some() {
        return;
    }
    change(&mut state);
    let status = state.status();
    if status.count.is_some() {
        state.hands.clear();
    } else {
        state.share_out();
        if now() - state.told < PROGRESS_MS {
            return;
        }
        state.told = now();
    }
    drop(state);
    (pool.tell)(status);
}

impl State {
    fn status(&self) -> Status {
        Status {
            done: self.ledger.progress(),
            ms: now() - self.started,
            busy_ms: self.busy_ms,
            workers: self.hands.iter().flatten().count(),
            count: self.ledger.count(),
        }
    }

    fn hire(&mut self) {
        let (pool, place) = (self.pool.clone(), self.hands.len());
        let hear = move |report| update(&pool, &|state| state.hear(place, report));
        let hand =
            |thread| Hand { thread, batches: Vec::new(), silent_ticks: 0, has_finished_one: false };
        self.hands.push(Thread::start(self.ledger.task(), hear).map(hand));
    }

    fn share_out(&mut self) {
        for held in 0..BATCHES_HELD {
            for hand in self.hands.iter_mut().flatten().filter(|hand| hand.batches.len() == held) {
                let Some((number, jobs)) = self.ledger.take() else { return };
                hand.thread.send(jobs);
                hand.batches.push(number);
            }
        }
        if self.main_thread.is_none() && self.hands.iter().all(Option::is_none) {
            self.main_thread = MainThread::start(self.ledger.task(), self.pool.clone());
        }
    }

    fn hear(&mut self, place: usize, report: Report) {
        let Some(hand) = &mut self.hands[place] else { return };
        hand.silent_ticks = 0;
        match report {
            Report::Alive => {}
            Report::Finished(tally, ms) if !hand.batches.is_empty() => {
                self.ledger.record(hand.batches.remove(0), tally);
                self.busy_ms += ms;
                hand.has_finished_one = true;
            }
            Report::Finished(..) | Report::Died => self.bury(place),
        }
    }

    fn check_on_workers(&mut self) {
        for place in 0..self.hands.len() {
            if let Some(hand) = self.hands[place].as_mut().filter(|hand| !hand.batches.is_empty()) {
                hand.silent_ticks += 1;
                if hand.silent_ticks > PATIENCE {
                    self.bury(place);
                }
            }
        }
    }

    /// Only a worker that got something done is replaced, so deaths cannot go on for ever.
    fn bury(&mut self, place: usize) {
        let Some(hand) = self.hands[place].take() else { return };
        hand.batches.iter().for_each(|&number| self.ledger.give_back(number));
        if hand.has_finished_one {
            self.hire();
        }
    }

    fn take_turn(&mut self) {
        let State { main_thread: Some(main), ledger, .. } = self else { return };
        let started = now();
        let finished = Slice::start().work(|| {
            match main.batch {
                Some(number) => {
                    let Some(tally) = main.runner.advance() else { return Poll::Pending };
                    ledger.record(number, tally);
                    main.batch = None;
                }
                None => {
                    let Some((number, jobs)) = ledger.take() else { return Poll::Ready(()) };
                    main.runner.start(jobs);
                    main.batch = Some(number);
                }
            }
            Poll::Pending
        });
        self.busy_ms += now() - started;
        if finished.is_pending() {
            main.ask_for_turn();
        }
    }
}

impl MainThread {
    fn start(task: &Task, pool: Weak<Pool>) -> Option<MainThread> {
        let turns = MessageChannel::new().ok()?;
        let _listener = EventListener::new(&turns.port1(), "message", move |_| {
            update(&pool, &State::take_turn)
        });
        turns.port1().start();
        let main = MainThread { runner: Runner::new(task.clone()), batch: None, turns, _listener };
        main.ask_for_turn();
        Some(main)
    }

    fn ask_for_turn(&self) {
        let _ = self.turns.port2().post_message(&JsValue::NULL);
    }
}

impl Drop for MainThread {
    fn drop(&mut self) {
        self.turns.port1().close();
    }
}
