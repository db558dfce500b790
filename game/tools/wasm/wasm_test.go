package main

import (
	"bytes"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func TestEveryCutFitsThisVersionOfGo(t *testing.T) {
	root, err := goRoot(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range cuts {
		source, err := os.ReadFile(filepath.Join(root, "src", c.file))
		if _, fits := c.apply(string(source)); !fits {
			t.Errorf("%s does not have %q once (%v)", c.file, c.text, err)
		}
	}
}

func TestAToolchainInTheModuleCacheIsReachedFromOutsideIt(t *testing.T) {
	root, err := goRoot(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	t.Setenv("GOMODCACHE", root)
	folder := t.TempDir()
	link, err := goRoot(folder)
	if _, missing := os.Stat(filepath.Join(link, "src", "fmt")); err != nil || missing != nil || filepath.Dir(link) != folder {
		t.Errorf("the root is %s: %v, %v", link, err, missing)
	}
}

// sums returns code that adds up random numbers.
func sums(seed uint64) (code []byte) {
	dice := rand.New(rand.NewPCG(seed, 0))
	for range 100 {
		code = append(appendSigned(append(code, opI32Const), dice.IntN(1<<20)), 0x6a)
	}
	return code
}

// moduleOf returns a module with one import, three functions that each make a call, a table, an export and some data.
func moduleOf(seeds [3]uint64, signatures, callees, table [3]byte, exported byte, data []byte) []byte {
	code := []byte{3}
	for i, seed := range seeds {
		code = appendSized(code, slices.Concat([]byte{1, 2, 0x7e}, sums(seed), []byte{opCall, callees[i], opEnd}))
	}
	module := []byte(header)
	for _, section := range [][]byte{
		{importSection, 1, 1, 'g', 1, 'f', 0, 0},
		append([]byte{functionSection, 3}, signatures[:]...),
		{exportSection, 2, 1, 'r', 0, exported, 1, 'm', 2, 0},
		append([]byte{elementSection, 1, 0, opI32Const, 0x80, 0x20, opEnd, 3}, table[:]...),
		append([]byte{codeSection}, code...),
		append([]byte{dataSection}, data...),
	} {
		module = appendSized(append(module, section[0]), section[1:])
	}
	return module
}

func TestPackingPutsTwinsTogetherAndKeepsEveryReference(t *testing.T) {
	linked := moduleOf([3]uint64{7, 8, 7}, [3]byte{4, 5, 6}, [3]byte{2, 3, 0}, [3]byte{1, 2, 3}, 2,
		[]byte{2, 0, opI32Const, 1, opEnd, 1, 'a', 0, opI32Const, 4, opEnd, 2, 'b', 'c'})
	want := moduleOf([3]uint64{7, 7, 8}, [3]byte{4, 6, 5}, [3]byte{3, 0, 2}, [3]byte{1, 3, 2}, 3,
		[]byte{1, 0, opI32Const, 0, opEnd, 6, 0, 'a', 0, 0, 'b', 'c'})
	if packed, err := pack(linked); err != nil || !bytes.Equal(packed, want) {
		t.Errorf("packed, with the error %v:\n%x\nwant:\n%x", err, packed, want)
	}
	if _, err := pack(linked[:len(linked)/2]); err == nil {
		t.Error("half a module was packed")
	}
}

func TestTidyingShortensOnlyJumpsThatGoForward(t *testing.T) {
	const place = 0x1234
	jump := func(to, depth byte) []byte { return []byte{opI32Const, to, opLocalSet, 0, opBr, depth} }
	constant := func(value int) []byte { return appendSigned([]byte{opI64Const}, value) }
	dispatch := []byte{opLoop, 0x40, opBlock, 0x40, opBlock, 0x40, opBlock, 0x40, opLocalGet, 0, opBrTable, 3, 0, 1, 1, 2, opEnd}
	var before, after []byte
	for _, step := range [][2][]byte{
		{nil, append(constant(place<<16), opLocalSet, 1)},
		{dispatch, dispatch},
		{slices.Concat([]byte{opLocalGet, 1, opIf, 0x40}, jump(3, 3), []byte{opEnd}), {opLocalGet, 2, opBrIf, 1}},
		{jump(2, 2), {opBr, 0}},
		{{opEnd}, {opEnd}},
		// A new block is open at the level of the one that this jump wants.
		{slices.Concat([]byte{opBlock, 0x40}, jump(1, 2), []byte{opEnd}), slices.Concat([]byte{opBlock, 0x40}, jump(1, 2), []byte{opEnd})},
		{constant(place<<16 + 7), slices.Concat([]byte{opLocalGet, 1}, constant(7), []byte{opI64Add})},
		{constant((place+1)<<16 + 7), constant((place+1)<<16 + 7)},
		{{opExtend, opI64Const, 0x78, opI64Add, opWrap}, {opI32Const, 0x78, opI32Add}},
		{slices.Concat([]byte{opExtend}, constant(1<<33), []byte{opI64Add, opWrap}), slices.Concat([]byte{opExtend}, constant(1<<33), []byte{opI64Add, opWrap})},
		{{opEnd, opEnd, opEnd}, {opEnd, opEnd, opEnd}},
	} {
		before, after = append(before, step[0]...), append(after, step[1]...)
	}
	f := function{locals: []byte{1, 1, 0x7f}, body: before}
	if f.tidy(place); !bytes.Equal(f.body, after) || !bytes.Equal(f.locals, []byte{2, 1, typeI64, 1, 0x7f}) {
		t.Errorf("tidied, with the locals %x:\n%x\nwant:\n%x", f.locals, f.body, after)
	}
}
