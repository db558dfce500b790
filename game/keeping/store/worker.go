package store

import "sync"

// worker does tasks in the background. While it is busy with one, only the
// newest of those that arrive is kept.
type worker struct {
	mu      sync.Mutex
	waiting *job
	latest  *job // waiting, under way or finished
	busy    bool
}

type job struct {
	task func() error
	done chan struct{}
	err  error // set before done is closed
}

func (w *worker) start(task func() error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.waiting == nil {
		w.waiting = &job{done: make(chan struct{})}
		w.latest = w.waiting
	}
	w.waiting.task = task
	if !w.busy {
		w.busy = true
		go w.work()
	}
}

// wait waits for the latest task, and returns its error.
func (w *worker) wait() error {
	w.mu.Lock()
	j := w.latest
	w.mu.Unlock()
	if j == nil {
		return nil
	}
	<-j.done
	return j.err
}

func (w *worker) work() {
	for j := w.take(); j != nil; j = w.take() {
		j.err, j.task = j.task(), nil
		close(j.done)
	}
}

func (w *worker) take() *job {
	w.mu.Lock()
	defer w.mu.Unlock()
	j := w.waiting
	w.waiting, w.busy = nil, j != nil
	return j
}
