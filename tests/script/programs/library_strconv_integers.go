// Reading and writing integers.
package main

import (
	"errors"
	"fmt"
	"strconv"
)

func main() {
	for _, s := range []string{"", "0", "-0", "+12", "-128", "128", "256", "0x_fF", "0b101", "0o17", "017", "1_000", "_1", "1__0", "0x", "-", "zz", " 1", "9223372036854775807", "9223372036854775808", "-9223372036854775808", "18446744073709551616", "99999999999999999999x"} {
		fmt.Println(strconv.Atoi(s))
		fmt.Println(strconv.ParseInt(s, 0, 64))
		fmt.Println(strconv.ParseInt(s, 10, 8))
		fmt.Println(strconv.ParseUint(s, 36, 0))
	}
	_, err := strconv.ParseInt("1", 1, 0)
	_, rangeErr := strconv.ParseUint("300", 10, 8)
	fmt.Println(err, errors.Is(rangeErr, strconv.ErrRange), rangeErr.(*strconv.NumError).Num)
	fmt.Println(strconv.Itoa(-5), strconv.FormatInt(-1<<63, 2), strconv.FormatUint(1<<64-1, 36), string(strconv.AppendBool(strconv.AppendInt(nil, 255, 16), true)))
	fmt.Println(strconv.ParseBool("T"))
	fmt.Println(strconv.ParseBool("yes"))
}
