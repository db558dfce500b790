package rewind

import (
	"slices"
	"sort"

	"offguard/ai/trace"
)

// journal is events, oldest first. Moving a crowd's would stall a frame, so they lie in pages until someone reads them.
type journal struct {
	pages [][]trace.Event
	count int
}

func (j *journal) add(events []trace.Event) {
	const pageSize = 512
	if len(events) == 0 {
		return
	}
	if n := len(j.pages); n == 0 || len(j.pages[n-1])+len(events) > cap(j.pages[n-1]) {
		j.pages = append(j.pages, make([]trace.Event, 0, max(pageSize, len(events))))
	}
	last := &j.pages[len(j.pages)-1]
	*last, j.count = append(*last, events...), j.count+len(events)
}

// all joins the pages into one.
func (j *journal) all() []trace.Event {
	if len(j.pages) == 0 {
		return nil
	}
	joined := slices.Grow(j.pages[0], j.count-len(j.pages[0]))
	for _, page := range j.pages[1:] {
		joined = append(joined, page...)
	}
	j.pages[0], j.pages = joined, slices.Delete(j.pages, 1, len(j.pages))
	return joined
}

// upTo counts the events of a tick and those before it.
func (j *journal) upTo(tick int64) (count int) {
	for _, page := range j.pages {
		n := sort.Search(len(page), func(i int) bool { return page[i].Tick > tick })
		if count += n; n < len(page) {
			break
		}
	}
	return count
}

// drop forgets so many of the oldest.
func (j *journal) drop(count int) {
	j.count -= count
	whole := 0
	for ; whole < len(j.pages) && len(j.pages[whole]) <= count; whole++ {
		count -= len(j.pages[whole])
	}
	if j.pages = slices.Delete(j.pages, 0, whole); count > 0 {
		j.pages[0] = j.pages[0][count:]
	}
}

// cut forgets those after a tick.
func (j *journal) cut(tick int64) {
	if count := j.upTo(tick); count < j.count {
		kept := j.all()[:count]
		j.pages[0], j.count = kept, count
	}
}
