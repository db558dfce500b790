package way

import "math/bits"

// queue is a binary heap of items by cost. Of two that cost the same, the lower item comes first.
type queue []uint64

func (q *queue) push(cost, item int32) {
	*q = append(*q, 0)
	h, key := *q, uint64(cost)<<32|uint64(item)
	i := len(h) - 1
	for ; i > 0 && h[(i-1)/2] > key; i = (i - 1) / 2 {
		h[i] = h[(i-1)/2]
	}
	h[i] = key
}

func (q queue) least() (cost int32) { return int32(q[0] >> 32) }

func (q *queue) pop() (cost, item int32) {
	h := *q
	top, last := h[0], h[len(h)-1]
	h = h[:len(h)-1]
	if *q = h; len(h) > 0 {
		i := 0
		for child := 1; child < len(h); i, child = child, 2*child+1 {
			if child+1 < len(h) {
				_, less := bits.Sub64(h[child+1], h[child], 0) // with no branch, since none could be predicted
				child += int(less)
			}
			if h[child] >= last {
				break
			}
			h[i] = h[child]
		}
		h[i] = last
	}
	return int32(top >> 32), int32(uint32(top))
}
