package main

import (
	"encoding/binary"
	"fmt"
)

// This reads as much of WebAssembly's binary format as Go's linker writes, and panics at anything else.

const header = "\x00asm\x01\x00\x00\x00"

// The sections that are rewritten.
const (
	customSection   = 0
	importSection   = 2
	functionSection = 3
	exportSection   = 7
	elementSection  = 9
	codeSection     = 10
	dataSection     = 11
)

// The opcodes that are looked for, or written.
const (
	opBlock    = 0x02
	opLoop     = 0x03
	opIf       = 0x04
	opEnd      = 0x0b
	opBr       = 0x0c
	opBrIf     = 0x0d
	opBrTable  = 0x0e
	opCall     = 0x10
	opLocalGet = 0x20
	opLocalSet = 0x21
	opLocalTee = 0x22
	opI32Const = 0x41
	opI64Const = 0x42
	opI32Add   = 0x6a
	opI64Add   = 0x7c
	opWrap     = 0xa7 // i32.wrap_i64
	opExtend   = 0xad // i64.extend_i32_u
)

const (
	typeI64 = 0x7e
	// What Go's linker gives to the functions that Go calls: their signature, and the first place in the table.
	goSignature, firstPlace = 0, 0x1000
)

// reader is the bytes that are yet to be read.
type reader []byte

func (r *reader) take(n int) []byte {
	taken := (*r)[:n:len(*r)]
	*r = (*r)[n:]
	return taken[:n:n]
}

// number reads an unsigned integer, or a signed one that is not negative. It passes over any other.
func (r *reader) number() (value int) {
	for shift := 0; ; shift += 7 {
		b := r.take(1)[0]
		if value |= int(b&0x7f) << shift; b < 0x80 {
			return value
		}
	}
}

// sized reads bytes that follow their count.
func (r *reader) sized() reader { return r.take(r.number()) }

// since returns what has been read after some point.
func (r reader) since(before reader) []byte { return before[: len(before)-len(r) : len(before)-len(r)] }

// instruction reads one, with its operands.
func (r *reader) instruction() []byte {
	start, numbers := *r, 0
	switch op := r.take(1)[0]; {
	case op <= 0x01, op == 0x05, op == opEnd, op == 0x0f, op == 0x1a, op == 0x1b, op >= 0x45 && op <= 0xc4:
	case op <= opIf, op == opBr, op == opBrIf, op == opCall, op >= 0x20 && op <= 0x24, op >= 0x3f && op <= 0x42:
		numbers = 1
	case op == 0x11, op >= 0x28 && op <= 0x3e: // call_indirect, loads and stores
		numbers = 2
	case op == opBrTable:
		numbers = r.number() + 1
	case op == 0x43: // f32.const
		r.take(4)
	case op == 0x44: // f64.const
		r.take(8)
	case op == 0xfc: // saturating conversions, memory.copy and memory.fill
		numbers = [...]int{0, 0, 0, 0, 0, 0, 0, 0, 2, 1, 2, 1}[r.number()]
	default:
		panic(fmt.Sprintf("the opcode %#x is not known", op))
	}
	for range numbers {
		r.number()
	}
	return r.since(start)
}

func appendNumber(b []byte, value int) []byte { return binary.AppendUvarint(b, uint64(value)) }

// appendSigned writes a number that is not negative, where one might be.
func appendSigned(b []byte, value int) []byte {
	for ; value >= 0x40; value >>= 7 {
		b = append(b, byte(value)|0x80)
	}
	return append(b, byte(value))
}

func appendSized(b, content []byte) []byte { return append(appendNumber(b, len(content)), content...) }
