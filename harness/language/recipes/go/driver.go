// Package driver serves umpire's calls to a Go function, in typed frames.
package driver

import (
	"bufio"
	"encoding/binary"
	"fmt"
	"io"
	"math"
	"os"
	"reflect"
	"strings"
)

const header = 5

var (
	input  = bufio.NewReaderSize(os.NewFile(3, "calls"), 1<<16)
	output = os.NewFile(4, "results")
	unsent = make([]byte, header)
	word   [8]byte
	order  = binary.LittleEndian
)

type function struct {
	parameters []string
	returns    string
}

func functionsIn(signature string) (functions []function) {
	for _, part := range strings.Fields(signature) {
		fields := strings.Split(part, ":")
		parameters := strings.FieldsFunc(fields[1], func(c rune) bool { return c == ',' })
		functions = append(functions, function{parameters, fields[2]})
	}
	return functions
}

func fill(bytes []byte) []byte {
	if _, err := io.ReadFull(input, bytes); err != nil {
		os.Exit(0)
	}
	return bytes
}

func count() int { return int(order.Uint32(fill(word[:4]))) }

func receive() byte { return fill(word[:header])[0] }

func send(kind byte) {
	unsent[0] = kind
	order.PutUint32(unsent[1:], uint32(len(unsent)-header))
	if _, err := output.Write(unsent); err != nil {
		os.Exit(0)
	}
	unsent = unsent[:header]
}

// holds says whether every value of one of umpire's types fits in the author's.
func holds(own reflect.Type, kind string) bool {
	if strings.HasSuffix(kind, "[]") {
		return own.Kind() == reflect.Slice && holds(own.Elem(), kind[:len(kind)-2])
	}
	switch own.Kind() {
	case reflect.Int, reflect.Int64:
		return kind == "int" || kind == "long"
	case reflect.Int32:
		return kind == "int"
	case reflect.Float64:
		return kind == "double"
	}
	return own.Kind().String() == kind
}

func decode(into reflect.Value, kind string) {
	switch kind {
	case "int":
		into.SetInt(int64(int32(count())))
	case "long":
		into.SetInt(int64(order.Uint64(fill(word[:]))))
	case "double":
		into.SetFloat(math.Float64frombits(order.Uint64(fill(word[:]))))
	case "bool":
		into.SetBool(fill(word[:1])[0] != 0)
	case "string":
		into.SetString(string(fill(make([]byte, count()))))
	default:
		length := count()
		into.Set(reflect.MakeSlice(into.Type(), length, length))
		for i := 0; i < length; i++ {
			decode(into.Index(i), kind[:len(kind)-2])
		}
	}
}

func read(own reflect.Type, kind string) reflect.Value {
	// The longest row at each level, which Go does not need.
	for level := 1; level < strings.Count(kind, "["); level++ {
		count()
	}
	value := reflect.New(own).Elem()
	decode(value, kind)
	return value
}

func putNumber(tag byte, bits uint64, size int) {
	if len(unsent) > 1<<16 {
		send('+')
	}
	order.PutUint64(word[:], bits)
	unsent = append(append(unsent, tag), word[:size]...)
}

func putText(tag byte, text string) {
	putNumber(tag, uint64(len(text)), 4)
	unsent = append(unsent, text...)
}

func put(value reflect.Value) {
	switch kind := value.Kind(); {
	case !value.IsValid():
		putNumber('n', 0, 0)
	case kind == reflect.Interface:
		put(value.Elem())
	case kind == reflect.Bool && value.Bool():
		putNumber('t', 0, 0)
	case kind == reflect.Bool:
		putNumber('f', 0, 0)
	case value.CanInt():
		putNumber('i', uint64(value.Int()), 8)
	case value.CanUint() && value.Uint() <= math.MaxInt64:
		putNumber('i', value.Uint(), 8)
	case value.CanUint():
		putText('N', fmt.Sprint(value.Uint()))
	case value.CanFloat():
		putNumber('d', math.Float64bits(value.Float()), 8)
	case kind == reflect.String:
		putText('s', value.String())
	case kind == reflect.Slice || kind == reflect.Array:
		putNumber('a', uint64(value.Len()), 4)
		for i := 0; i < value.Len(); i++ {
			put(value.Index(i))
		}
	default:
		putText('x', fmt.Sprint(value))
	}
}

func callback(own reflect.Type, index int, returns string) reflect.Value {
	return reflect.MakeFunc(own, func(values []reflect.Value) []reflect.Value {
		putNumber('i', uint64(index), 8)
		for _, value := range values {
			put(value)
		}
		send('Q')
		if receive() != 'r' {
			send('F')
			os.Exit(0)
		}
		return []reflect.Value{read(own.Out(0), returns)}
	})
}

func fits(own reflect.Type, parameters []string, callbacks []function) bool {
	if own.Kind() != reflect.Func || own.IsVariadic() || own.NumOut() != 1 || own.NumIn() != len(parameters)+len(callbacks) {
		return false
	}
	for i, kind := range parameters {
		if !holds(own.In(i), kind) {
			return false
		}
	}
	for i, wanted := range callbacks {
		given := own.In(len(parameters) + i)
		if given.Kind() != reflect.Func || given.NumIn() != len(wanted.parameters) || given.NumOut() != 1 ||
			!holds(given.Out(0), wanted.returns) {
			return false
		}
	}
	return true
}

// Serve does not return. Go cannot put its globals back, so a solution that has any is sent one call.
func Serve(solution interface{}) {
	functions := functionsIn(os.Getenv("UMPIRE_SIGNATURE"))
	parameters, callbacks := functions[0].parameters, functions[1:]
	own := reflect.TypeOf(solution)
	if !fits(own, parameters, callbacks) {
		unsent = append(unsent, "wrong_signature"...)
		send('C')
		os.Exit(0)
	}
	values := make([]reflect.Value, own.NumIn())
	for i, wanted := range callbacks {
		values[len(parameters)+i] = callback(own.In(len(parameters)+i), i, wanted.returns)
	}
	send('L')
	for isReused := os.Getenv("UMPIRE_REUSE") != "none"; ; {
		receive()
		for i, kind := range parameters {
			values[i] = read(own.In(i), kind)
		}
		put(reflect.ValueOf(solution).Call(values)[0])
		send('R')
		if !isReused {
			os.Exit(0)
		}
	}
}
