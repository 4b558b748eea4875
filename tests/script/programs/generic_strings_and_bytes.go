package main

import "fmt"

func sum[T string | []byte](s T) (n int) {
	for i := 0; i < len(s); i++ {
		n += int(s[i])
	}
	return
}
func rest[T ~string | ~[]byte](s T) T { return s[1:] }
func join[T string | []byte](s T) string {
	b := make([]byte, 1)
	copy(b, s)
	return string(append(b, s...)) + string(s)
}
func from[T string | []byte | []rune]() T    { return T("hé") }
func at[T [2]int | []int | *[2]int](v T) int { return v[1] }
func main() {
	fmt.Println(sum("ab"), sum([]byte{1, 2}), rest("abc"), rest([]byte{1, 2}), join("xy"), join([]byte("z")))
	fmt.Println(from[string](), from[[]byte](), from[[]rune](), at([2]int{1, 2}), at([]int{3, 4}), at(&[2]int{5, 6}))
}
