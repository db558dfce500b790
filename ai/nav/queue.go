package nav

type candidate struct {
	estimate, cost int64
	cell           int32
}

// before breaks ties towards the candidate that has come further.
func (c candidate) before(d candidate) bool {
	return c.estimate < d.estimate || c.estimate == d.estimate && c.cost > d.cost
}

// queue is a binary heap. container/heap would allocate on every push.
type queue []candidate

func (q *queue) push(c candidate) {
	*q = append(*q, c)
	heap, i := *q, len(*q)-1
	for ; i > 0 && c.before(heap[(i-1)/2]); i = (i - 1) / 2 {
		heap[i] = heap[(i-1)/2]
	}
	heap[i] = c
}

func (q *queue) pop() candidate {
	heap, size := *q, len(*q)-1
	first, last := heap[0], heap[size]
	i := 0
	for child := 1; child < size; child = 2*i + 1 {
		if child+1 < size && heap[child+1].before(heap[child]) {
			child++
		}
		if !heap[child].before(last) {
			break
		}
		heap[i], i = heap[child], child
	}
	heap[i] = last
	*q = heap[:size]
	return first
}
