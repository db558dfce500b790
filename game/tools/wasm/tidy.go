package main

import "slices"

// code is the instructions that have been written so far.
type code [][]byte

func (c code) endsWith(opcodes ...byte) bool {
	return len(c) >= len(opcodes) && slices.EqualFunc(c[len(c)-len(opcodes):], opcodes, func(in []byte, op byte) bool { return in[0] == op })
}

// back returns the last instruction for 1, the one before it for 2, and so on.
func (c code) back(n int) []byte { return c[len(c)-n] }

func (c code) operand(n int) int {
	r := reader(c.back(n)[1:])
	return r.number()
}

func (c code) replace(n int, with ...[]byte) code { return append(c[:len(c)-n], with...) }

func instruction(op byte, operand int) []byte { return appendNumber([]byte{op}, operand) }

// tidy rewrites the compiler's long ways of saying things in a function that Go calls, whose
// place in the table of functions is given. Its one parameter, local 0, is the block to resume at.
func (f *function) tidy(place int) {
	const base = 1 // a new local
	var nest nesting
	start := place << 16 // a return address is this plus a block
	c := code{appendSigned([]byte{opI64Const}, start), instruction(opLocalSet, base)}
	for r := f.body; len(r) > 0; {
		c = append(c, r.instruction())
		switch op := c.back(1)[0]; {
		case op >= opLocalGet && op <= opLocalTee && c.operand(1) >= base:
			c = c.replace(1, instruction(op, c.operand(1)+1))
		case op == opI64Const && isPositive(c.back(1)) && c.operand(1)>>16 == place:
			// Without its own place in them, a function's calls look like any other's.
			c = c.replace(1, instruction(opLocalGet, base), appendSigned([]byte{opI64Const}, c.operand(1)-start), []byte{opI64Add})
		case op == opWrap:
			c = c.narrowed()
		case op <= opBrTable:
			c = nest.follow(c)
		}
	}
	f.body = slices.Concat(c...)
	runs := f.locals.number()
	f.locals = slices.Concat(appendNumber(nil, runs+1), []byte{1, typeI64}, f.locals)
}

func isPositive(constant []byte) bool { return constant[len(constant)-1]&0x40 == 0 }

// narrowed does in 32 bits a sum that has just been cut to them.
func (c code) narrowed() code {
	const longest = 5 // bytes, of a constant that surely fits
	switch {
	case c.endsWith(opExtend, opWrap):
		return c.replace(2)
	case c.endsWith(opExtend, opI64Const, opI64Add, opWrap) && len(c.back(3)) <= longest:
		return c.replace(4, slices.Concat([]byte{opI32Const}, c.back(3)[1:]), []byte{opI32Add})
	}
	return c
}

// nesting follows a function's blocks. Go makes every jump by setting local 0 and going back to the top of a loop, where a
// table chooses a block to leave. If that block is still open, it can be left at once, which is also faster.
type nesting struct {
	open    []int // each is known by its count
	count   int
	loop    int // its level, if there are targets
	targets []block
}

type block struct{ level, id int }

// follow takes account of the last instruction, and shortens the jump that it ends.
func (n *nesting) follow(c code) code {
	top := len(n.open) - 1
	switch op := c.back(1)[0]; {
	case op >= opBlock && op <= opIf:
		n.count++
		n.open = append(n.open, n.count)
	case op == opEnd:
		n.open = n.open[:max(top, 0)]
		if c.endsWith(opIf, opBr, opEnd) && c.operand(2) > 0 {
			return c.replace(3, instruction(opBrIf, c.operand(2)-1))
		}
	case op == opBrTable && n.targets == nil:
		n.readTable(c)
	case c.endsWith(opI32Const, opLocalSet, opBr) && n.targets != nil && c.operand(2) == 0 && top-c.operand(1) == n.loop:
		if to := n.targets[min(c.operand(3), len(n.targets)-1)]; to.level <= top && n.open[to.level] == to.id {
			return c.replace(3, instruction(opBr, top-to.level))
		}
	}
	return c
}

// readTable notes the last instruction's targets, if nothing but blocks lies between it and the top of a loop.
func (n *nesting) readTable(c code) {
	blocks := 0
	for c.back(3 + blocks)[0] == opBlock {
		blocks++
	}
	if !c.endsWith(opLocalGet, opBrTable) || c.operand(2) != 0 || c.back(3 + blocks)[0] != opLoop {
		return
	}
	top, table := len(n.open)-1, reader(c.back(1)[1:])
	n.loop = top - blocks
	for range table.number() + 1 {
		level := top - table.number()
		n.targets = append(n.targets, block{level, n.open[level]})
	}
}
