package blackboard

import (
	"reflect"
	"sync"
	"unsafe"
)

// seal marks an entry as frozen. It is made from its own address, so a copy of the entry is free.
type seal uint32

func (s *seal) own() seal { return seal(uintptr(unsafe.Pointer(s))) | 1 }

// layout says where the seals are in a type of facts.
type layout struct {
	seals []uintptr
	lists []list
}

// list is a slice among the facts.
type list struct {
	offset, stride uintptr
	element        reflect.Type
}

var layouts sync.Map // of reflect.Type to *layout

func layoutOf(t reflect.Type) *layout {
	known, ok := layouts.Load(t)
	if !ok {
		l := &layout{}
		l.survey(t, 0)
		known, _ = layouts.LoadOrStore(t, l)
	}
	return known.(*layout)
}

func (l *layout) survey(t reflect.Type, offset uintptr) {
	switch {
	case t == reflect.TypeFor[seal]():
		l.seals = append(l.seals, offset)
	case t.Kind() == reflect.Struct:
		for i := range t.NumField() {
			l.survey(t.Field(i).Type, offset+t.Field(i).Offset)
		}
	case t.Kind() == reflect.Array:
		for i := range uintptr(t.Len()) {
			l.survey(t.Elem(), offset+i*t.Elem().Size())
		}
	case t.Kind() == reflect.Slice && t.Elem().Kind() == reflect.Struct:
		l.lists = append(l.lists, list{offset, t.Elem().Size(), t.Elem()})
	}
}

func (l *layout) freeze(facts unsafe.Pointer, frozen bool) {
	for _, offset := range l.seals {
		s := (*seal)(unsafe.Add(facts, offset))
		if *s = 0; frozen {
			*s = s.own()
		}
	}
	for _, list := range l.lists {
		elements, inner := *(*[]struct{})(unsafe.Add(facts, list.offset)), layoutOf(list.element)
		for i := range uintptr(len(elements)) {
			inner.freeze(unsafe.Add(unsafe.Pointer(unsafe.SliceData(elements)), i*list.stride), frozen)
		}
	}
}
