package store

import "sync"

// shelf is one slot in memory.
type shelf struct {
	writer writer
	judge  Judge

	mu sync.Mutex
	pair
	vetted  bool     // pair holds only good records
	refused [][]byte // taken out of pair, and not yet kept aside
	unsaved bool     // the medium does not have pair
}

// vet takes the records that the judge refuses out of the pair.
func (sh *shelf) vet() {
	stored := [][]byte{sh.previous, sh.newest}
	sh.pair, sh.vetted = pair{}, true
	for _, record := range stored {
		if sh.verdict(record) != nil {
			sh.refused, sh.unsaved = append(sh.refused, record), true
		} else if record != nil {
			sh.pair = pair{newest: record, previous: sh.newest}
		}
	}
}

func (sh *shelf) verdict(record []byte) error {
	if sh.judge == nil || record == nil {
		return nil
	}
	return sh.judge(record)
}
