package nav

import "math/bits"

// A key holds an estimate above a node's number, inverted so that of equal estimates the newest is first.
// That leaves room for the longest path on a grid of 8,192 cells square.
const (
	numberBits = 28
	numberMask = 1<<numberBits - 1
)

// queue hands out the numbers of nodes, least estimate first.
// No estimate may be less than the last one handed out.
type queue struct {
	least int64    // the last estimate handed out
	ties  []int32  // nodes added since with that estimate, which need no sorting
	heap  []uint64 // container/heap would allocate on every push
}

func (q *queue) reset() { *q = queue{ties: q.ties[:0], heap: q.heap[:0]} }

func (q *queue) isEmpty() bool { return len(q.ties)+len(q.heap) == 0 }

func (q *queue) push(estimate int64, node int32) {
	if estimate == q.least {
		q.ties = append(q.ties, node)
		return
	}
	q.heap = append(q.heap, 0)
	rise(q.heap, len(q.heap)-1, uint64(estimate)<<numberBits|uint64(^node&numberMask))
}

func (q *queue) pop() (node int32) {
	if n := len(q.ties) - 1; n >= 0 {
		node, q.ties = q.ties[n], q.ties[:n]
		return node
	}
	heap, size := q.heap, len(q.heap)-1
	first, hole := heap[0], 0
	// Sinking the hole to the bottom has no branch that is hard to predict.
	for child := 1; child < size; child = 2*hole + 1 {
		_, second := bits.Sub64(heap[child+1], heap[child], 0)
		child += int(second)
		heap[hole], hole = heap[child], child
	}
	rise(heap, hole, heap[size])
	q.heap, q.least = heap[:size], int64(first>>numberBits)
	return int32(^first & numberMask)
}

// rise puts key in a hole in the heap, or as far above it as it belongs.
func rise(heap []uint64, hole int, key uint64) {
	for ; hole > 0 && key < heap[(hole-1)>>1]; hole = (hole - 1) >> 1 {
		heap[hole] = heap[(hole-1)>>1]
	}
	heap[hole] = key
}
