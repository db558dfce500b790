package main

import (
	"fmt"
	"slices"
)

// pack rewrites a module of Go's linker so that it does the same, is smaller, and gzips better.
func pack(module []byte) (packed []byte, err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("the linker's output is not as expected: %v", fault)
		}
	}()
	type section struct {
		id      int
		content reader
	}
	var sections []section
	byID := map[int]reader{}
	for r := reader(module[len(header):]); len(r) > 0; {
		s := section{r.number(), r.sized()}
		sections, byID[s.id] = append(sections, s), s.content
	}

	p := readProgram(byID[importSection], byID[functionSection], byID[codeSection])
	for i, f := range p.functions {
		if f.signature == goSignature {
			f.tidy(firstPlace + i)
		}
	}
	p.sort()
	packed = []byte(header)
	for _, s := range sections {
		switch s.id {
		case functionSection:
			s.content = p.signatures()
		case exportSection:
			s.content = p.exports(s.content)
		case elementSection:
			s.content = p.elements(s.content)
		case codeSection:
			s.content = p.code()
		case dataSection:
			s.content = joinSegments(s.content)
		case customSection:
			s.content = p.names(s.content)
		}
		packed = appendSized(appendNumber(packed, s.id), s.content)
	}
	return packed, nil
}

// joinSegments makes one piece of the program's data. The linker makes 100,000 to leave out zeroes, which cost gzip less than the pieces' places do.
func joinSegments(r reader) []byte {
	var memory []byte
	for range r.number() {
		r.take(2) // the memory's index, and i32.const
		at := r.number()
		r.take(1) // end
		piece := r.sized()
		memory = append(memory, make([]byte, max(0, at+len(piece)-len(memory)))...)
		copy(memory[at:], piece)
	}
	return appendSized([]byte{1, 0, opI32Const, 0, opEnd}, memory)
}

// program is a module's functions. Go's own tables know them by their place in the element section, so their order is free.
type program struct {
	imports   int
	functions []*function
	moved     []int // the index that each has now, by the one that it had
}

type function struct {
	index, signature int
	locals, body     reader
}

func readProgram(imports, signatures, code reader) *program {
	p := &program{imports: imports.number()} // all are functions
	signatures.number()
	for i := range code.number() {
		whole := code.sized()
		body := whole
		for range 2 * body.number() { // a count and a type for each run of locals
			body.number()
		}
		p.functions = append(p.functions, &function{p.imports + i, signatures.number(), body.since(whole), body})
	}
	return p
}

// sort puts functions that are alike side by side, because gzip looks back only 32 KB.
func (p *program) sort() {
	unsorted, bodies := slices.Clone(p.functions), make([][]byte, len(p.functions))
	for i, f := range unsorted {
		bodies[i] = f.body
	}
	for i, next := range byLikeness(bodies) {
		p.functions[i] = unsorted[next]
	}
	p.moved = make([]int, p.imports+len(p.functions))
	for i := range p.imports {
		p.moved[i] = i
	}
	for i, f := range p.functions {
		p.moved[f.index] = p.imports + i
	}
}

func (p *program) signatures() []byte {
	b := appendNumber(nil, len(p.functions))
	for _, f := range p.functions {
		b = appendNumber(b, f.signature)
	}
	return b
}

func (p *program) code() []byte {
	b := appendNumber(nil, len(p.functions))
	for _, f := range p.functions {
		written := slices.Clone(f.locals)
		for r := f.body; len(r) > 0; {
			if instruction := reader(r.instruction()); instruction[0] == opCall {
				written = append(written, instruction.take(1)...)
				written = appendNumber(written, p.moved[instruction.number()])
			} else {
				written = append(written, instruction...)
			}
		}
		b = appendSized(b, written)
	}
	return b
}

func (p *program) exports(r reader) []byte {
	const aFunction = 0
	count := r.number()
	b := appendNumber(nil, count)
	for range count {
		name, kind, index := r.sized(), r.number(), r.number()
		if kind == aFunction {
			index = p.moved[index]
		}
		b = appendNumber(appendNumber(appendSized(b, name), kind), index)
	}
	return b
}

// elements rewrites the one table of functions.
func (p *program) elements(r reader) []byte {
	start := r
	r.take(2)       // how many tables, and which
	r.instruction() // where it starts
	r.instruction()
	count := r.number()
	b := r.since(start)
	for range count {
		b = appendNumber(b, p.moved[r.number()])
	}
	return b
}

// names rewrites a custom section, if it is the one with the functions' names.
func (p *program) names(r reader) []byte {
	start := r
	if string(r.sized()) != "name" {
		return start
	}
	r.take(1) // says that they are those of functions
	b, list, named := r.since(start), r.sized(), map[int]reader{}
	for range list.number() {
		named[list.number()] = list.sized()
	}
	sorted := appendNumber(nil, len(p.functions))
	for i, f := range p.functions {
		sorted = appendSized(appendNumber(sorted, p.imports+i), named[f.index])
	}
	return appendSized(b, sorted)
}
