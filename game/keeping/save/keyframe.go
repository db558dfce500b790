package save

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"math"
	"sync"

	"offguard/game/simulation/sim"
)

// keyframe is a snapshot as a file holds it: one gzip member, and any padding. It is
// packed a piece at a time, and stays packed until it is needed. It is safe on any goroutine.
type keyframe struct {
	mu         sync.Mutex
	rest       []byte // of the snapshot, while that is being packed
	size       int    // of all of it
	compressor *gzip.Writer
	packed     bytes.Buffer
}

func newKeyframe(snapshot []byte) *keyframe { return &keyframe{rest: snapshot, size: len(snapshot)} }

// pack packs some more bytes, and reports whether none are left.
func (k *keyframe) pack(count int) bool {
	k.mu.Lock()
	defer k.mu.Unlock()
	if k.rest == nil {
		return true
	}
	if k.compressor == nil {
		k.packed.Grow(k.size / 3)
		k.compressor = compressors.Get().(*gzip.Writer)
		k.compressor.Reset(&k.packed)
	}
	count = min(count, len(k.rest))
	_, _ = k.compressor.Write(k.rest[:count]) // nothing fails in memory
	if k.rest = k.rest[count:]; len(k.rest) > 0 {
		return false
	}
	_ = k.compressor.Close()
	compressors.Put(k.compressor)
	k.rest, k.compressor = nil, nil
	k.packed.Write(make([]byte, max(0, (k.size-freeState)/statePerByte+1-k.packed.Len())))
	return true
}

// bytes returns it packed. A nil one has none.
func (k *keyframe) bytes() ([]byte, error) {
	if k == nil {
		return nil, nil
	}
	if k.size > maxValue {
		return nil, errValueTooLarge
	}
	k.pack(math.MaxInt)
	return k.packed.Bytes(), nil
}

// snapshot unpacks it, within the limits.
func (k *keyframe) snapshot() ([]byte, error) {
	packed, err := k.bytes()
	if packed == nil {
		return nil, err
	}
	most := min(maxValue, freeState+statePerByte*len(packed))
	snapshot := bytes.NewBuffer(make([]byte, 0, min(most, 4*len(packed))))
	unpacker, err := gzip.NewReader(bytes.NewReader(packed))
	if err == nil {
		unpacker.Multistream(false)
		_, err = snapshot.ReadFrom(io.LimitReader(unpacker, int64(most)+1))
	}
	switch {
	case snapshot.Len() > most:
		err = fmt.Errorf("%w: a state unpacks to more than %d MiB, the most for its size", ErrTooLarge, most>>20)
	case err == nil && sim.IsJSON(snapshot.Bytes()):
		err = (&gauge{packed: len(packed)}).take(snapshot.Bytes())
	}
	return snapshot.Bytes(), asCorrupt(err)
}
