package random_test

import (
	"testing"

	"offguard/ai/random"
)

func TestAStreamIsSplitMix64(t *testing.T) {
	var stream random.Stream
	for _, want := range []uint64{0xe220a8397b1dcdaf, 0x6e789e6aa1b965f4, 0x06c45d188009454f} {
		if got := stream.Uint64(); got != want {
			t.Errorf("got %#x, want %#x", got, want)
		}
	}
}

func TestEachSeedAndNumberHasItsOwnStream(t *testing.T) {
	seen := map[uint64]bool{}
	for i := range uint64(100) {
		stream := random.New(i/10, i%10)
		for range 10 {
			seen[stream.Uint64()] = true
		}
	}
	if len(seen) != 1000 {
		t.Errorf("100 streams gave only %d different values in 1000", len(seen))
	}
}

func TestBetweenCoversItsRangeEvenly(t *testing.T) {
	stream, counts := random.New(1, 0), map[int]int{}
	for range 4000 {
		counts[stream.Between(-1, 2)]++
	}
	for n := -1; n <= 2; n++ {
		if len(counts) != 4 || counts[n] < 900 || counts[n] > 1100 {
			t.Fatalf("got %v", counts)
		}
	}
}
