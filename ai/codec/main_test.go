package codec_test

import (
	"flag"
	"os"
	"testing"
)

// TestMain fixes the seed. Try other cases with -rapid.seed=0 -rapid.checks=10000.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}
