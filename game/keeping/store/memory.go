package store

import (
	"fmt"
	"slices"
	"sync"
)

// Memory stands in for a disk or a browser in tests. The zero value is empty and
// has no limit. Its stores have no clock: when one closes or room is made, the
// others take over and retry before that call returns.
type Memory struct {
	mu      sync.Mutex
	slots   map[Slot]pair
	kept    map[string][]byte
	limited bool
	limit   int
	stores  []*Store // those that are open, oldest first
	writer  *Store
}

// Open is the package's Open, on m.
func (m *Memory) Open(judge func(Slot, []byte) error) *Store {
	s := &Store{judge: judge}
	m.mu.Lock()
	if m.slots == nil {
		m.slots, m.kept = map[Slot]pair{}, map[string][]byte{}
	}
	m.stores = append(m.stores, s)
	m.mu.Unlock()
	s.open(memoryUser{m, s})
	return s
}

// SetCapacity refuses from now on any record that would leave m with more than so
// many bytes, so that 0 refuses all but a Delete. A negative number lifts the limit.
func (m *Memory) SetCapacity(bytes int) {
	m.mu.Lock()
	m.limited, m.limit = bytes >= 0, bytes
	m.mu.Unlock()
	m.flush()
}

// Used returns the size of all records, previous ones included.
func (m *Memory) Used() int {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.used()
}

// Leave ends a store as a closed tab or a reload does: it calls Leaving, and then Close.
func (m *Memory) Leave(s *Store) {
	s.leave()
	_ = s.Close() // Nobody is left to tell.
}

func (m *Memory) used() (bytes int) {
	for _, p := range m.slots {
		bytes += len(p.newest) + len(p.previous)
	}
	for _, record := range m.kept {
		bytes += len(record)
	}
	return bytes
}

func (m *Memory) room(growth int) error {
	if m.limited && m.used()+growth > m.limit {
		return fmt.Errorf("the storage is %w", errFull)
	}
	return nil
}

func (m *Memory) flush() {
	m.mu.Lock()
	stores := slices.Clone(m.stores)
	m.mu.Unlock()
	for _, s := range stores {
		_ = s.Flush() // Its Trouble says the same.
	}
}

// memoryUser is a Memory as the medium of one store.
type memoryUser struct {
	*Memory
	store *Store
}

func (m memoryUser) claim() (bool, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.stores[0] != m.store {
		return false, errInUse
	}
	changed := m.writer != m.store
	m.writer = m.store
	return changed, nil
}

func (m memoryUser) list() (map[Slot]summary, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	return summariseAll(m.slots), nil
}

func (m memoryUser) read(slot Slot) (pair, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.slots[slot], nil
}

func (m memoryUser) write(slot Slot, p pair) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	if p.newest == nil {
		delete(m.slots, slot)
		return nil
	}
	old := m.slots[slot]
	err := m.room(len(p.newest) + len(p.previous) - len(old.newest) - len(old.previous))
	if err == nil {
		m.slots[slot] = p
	}
	return err
}

func (m memoryUser) keep(name string, record []byte) (string, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	err := m.room(len(record))
	if err == nil {
		m.kept[name] = record
	}
	return name, err
}

func (m memoryUser) close() error {
	m.mu.Lock()
	m.stores = slices.DeleteFunc(m.stores, func(s *Store) bool { return s == m.store })
	m.mu.Unlock()
	m.flush()
	return nil
}
