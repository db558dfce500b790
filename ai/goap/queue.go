package goap

import "cmp"

// queue is a heap by estimate. Ties go to the node that has come further, then to the older.
type queue []*node

func (q queue) Len() int      { return len(q) }
func (q queue) Swap(i, j int) { q[i], q[j] = q[j], q[i] }

func (q queue) Less(i, j int) bool {
	a, b := q[i], q[j]
	return cmp.Or(cmp.Compare(a.estimate, b.estimate), cmp.Compare(b.cost, a.cost), cmp.Compare(a.serial, b.serial)) < 0
}

func (q *queue) Push(n any) { *q = append(*q, n.(*node)) }

func (q *queue) Pop() any {
	last := (*q)[len(*q)-1]
	*q = (*q)[:len(*q)-1]
	return last
}
