package action

import (
	"fmt"
	"slices"
)

// Pool is a resource that several instances can use at once, one to each of its
// slots. Commands wait their turn for it in the order in which the host first saw them.
type Pool struct {
	Name     string
	First    ResourceID // its slots follow from here
	Capacity int
	Taken    int      `json:",omitempty"` // how many of them have an owner
	Queue    []Ticket `json:",omitempty"`
}

// Ticket is a command's place in a queue.
type Ticket struct {
	Agent   AgentID
	Command CommandID
}

// AddPool adds a resource with a capacity, which must be positive, and a fair queue.
// When a command that needs it is admitted, its Needs name the slot that it got.
func (l *Ledger[O]) AddPool(name string, capacity int) ResourceID {
	pool := Pool{Name: name, First: ResourceID(len(l.Slots) + 1), Capacity: capacity}
	l.Pools = append(l.Pools, pool)
	for i := range capacity {
		slot := Slot{Name: name, Pool: int32(len(l.Pools))}
		if capacity > 1 {
			slot.Name = fmt.Sprint(name, " ", i+1)
		}
		l.Slots = append(l.Slots, slot)
	}
	return pool.First
}

// Pool returns the pool that a resource is part of, or nil.
func (l *Ledger[O]) Pool(id ResourceID) *Pool {
	if number := l.Slots[id-1].Pool; number != 0 {
		return &l.Pools[number-1]
	}
	return nil
}

func (l *Ledger[O]) countTaken(pool *Pool) (taken int) {
	for _, slot := range l.Slots[pool.First-1:][:pool.Capacity] {
		if slot.Owner != 0 {
			taken++
		}
	}
	return taken
}

// hasTurn reports whether a slot is free for a command, after those ahead of it have had theirs.
func (l *Ledger[O]) hasTurn(pool *Pool, ticket Ticket) bool {
	free := pool.Capacity - pool.Taken
	return len(pool.Queue) < free || slices.Contains(pool.Queue[:free], ticket)
}

// takeSlots puts a free slot in place of each pool that an entry needs.
func (l *Ledger[O]) takeSlots(e *Entry[O]) {
	for i, id := range e.Needs {
		if id == 0 || l.Pool(id) == nil {
			continue
		}
		l.Pool(id).Taken++
		e.Needs[i] = l.Pool(id).First
		for l.Slots[e.Needs[i]-1].Owner != 0 {
			e.Needs[i]++
		}
	}
}

// enqueue joins all of a command's queues at once, so that no two commands can each be ahead of the other.
func (l *Ledger[O]) enqueue(agent AgentID, e *Entry[O]) {
	for id := range e.Needs.all() {
		if pool := l.Pool(id); pool != nil {
			pool.Queue = append(pool.Queue, Ticket{agent, e.Command})
		}
	}
}

// dequeue gives up the places of a command, if it is queued.
func (l *Ledger[O]) dequeue(agent AgentID, e *Entry[O]) {
	if e.Phase != Queued {
		return
	}
	for id := range e.Needs.all() {
		if pool := l.Pool(id); pool != nil {
			if i := slices.Index(pool.Queue, Ticket{agent, e.Command}); i >= 0 {
				pool.Queue = slices.Delete(pool.Queue, i, i+1)
			}
		}
	}
}
