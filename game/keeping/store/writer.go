package store

import "sync"

// writer encodes and writes records in the background. While it is busy with
// one, only the newest of those that arrive is kept.
type writer struct {
	write  func([]byte) error
	failed func(error) // optional

	mu      sync.Mutex
	waiting *job
	latest  *job // waiting, being written or finished
	busy    bool
}

type job struct {
	encode func() ([]byte, error)
	done   chan struct{}
	err    error // set before done is closed
}

func (w *writer) put(encode func() ([]byte, error)) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.waiting == nil {
		w.waiting = &job{done: make(chan struct{})}
		w.latest = w.waiting
	}
	w.waiting.encode = encode
	if !w.busy {
		w.busy = true
		go w.work()
	}
}

// flush waits for the latest put, and returns its error.
func (w *writer) flush() error {
	w.mu.Lock()
	j := w.latest
	w.mu.Unlock()
	if j == nil {
		return nil
	}
	<-j.done
	return j.err
}

func (w *writer) work() {
	for j := w.take(); j != nil; j = w.take() {
		record, err := j.encode()
		if err == nil {
			err = w.write(record)
		}
		if err != nil && w.failed != nil {
			w.failed(err)
		}
		j.encode, j.err = nil, err
		close(j.done)
	}
}

func (w *writer) take() *job {
	w.mu.Lock()
	defer w.mu.Unlock()
	j := w.waiting
	w.waiting, w.busy = nil, j != nil
	return j
}
