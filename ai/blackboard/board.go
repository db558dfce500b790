package blackboard

import (
	"iter"
	"reflect"
	"unsafe"
)

const errDeciding = "blackboard: facts are read-only during a round"

// Board keeps an agent's facts still while it decides on them. F is a struct of
// [Entry] fields. Perception writes between rounds; a round reads one numbered
// snapshot. The snapshot is a phase and not a copy.
type Board[F any] struct {
	Facts    F
	Snapshot uint64  // the number of the current or latest round
	deciding *layout // nil between rounds
}

// AnyBoard is a pointer to a [Board] of any facts.
type AnyBoard interface {
	BeginRound()
	EndRound()
	Pass(rounds int)
	// Contents returns a pointer to the facts, and the number of the latest snapshot.
	Contents() (facts any, snapshot uint64)
	All() iter.Seq2[string, AnyEntry]
}

// Edit returns the facts for perception to write. It panics during a round.
func (b *Board[F]) Edit() *F {
	if b.deciding != nil {
		panic(errDeciding)
	}
	return &b.Facts
}

// BeginRound freezes the facts as the next snapshot. Until [Board.EndRound], writing any of them panics.
func (b *Board[F]) BeginRound() {
	b.Snapshot++
	b.deciding = layoutOf(reflect.TypeFor[F]())
	b.deciding.freeze(unsafe.Pointer(&b.Facts), true)
}

// EndRound lets perception write again.
func (b *Board[F]) EndRound() {
	if b.deciding != nil {
		b.deciding.freeze(unsafe.Pointer(&b.Facts), false)
		b.deciding = nil
	}
}

// Pass counts rounds that were skipped, because they would have decided nothing new.
func (b *Board[F]) Pass(rounds int) { b.Snapshot += uint64(rounds) }

// Contents is for [AnyBoard].
func (b *Board[F]) Contents() (facts any, snapshot uint64) { return &b.Facts, b.Snapshot }

// All yields the entries that are exported fields of the facts, each under its [Name].
func (b *Board[F]) All() iter.Seq2[string, AnyEntry] {
	return func(yield func(string, AnyEntry) bool) {
		facts := reflect.ValueOf(&b.Facts).Elem()
		for i := 0; facts.Kind() == reflect.Struct && i < facts.NumField(); i++ {
			field := facts.Type().Field(i)
			if !field.IsExported() {
				continue
			}
			if entry, ok := facts.Field(i).Addr().Interface().(AnyEntry); ok && !yield(Name(field.Name), entry) {
				return
			}
		}
	}
}
