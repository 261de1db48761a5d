/* What TensorFlow Lite takes from Android's C library that Linux's lacks. */
#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* Android's three standard streams lie side by side. It logs to the third. */
enum { THIRD = 2 * 152, STREAM = sizeof(FILE) + sizeof(void *) };
_Alignas(16) char __sF[THIRD + STREAM];

__attribute__((constructor)) static void open_log(void) { memcpy(__sF + THIRD, stderr, STREAM); }

int *__errno(void) { return &errno; }

size_t __strlen_chk(const char *text, size_t room) { return strlen(text); }

int __system_property_get(const char *name, char *value) { return *value = 0; }

void android_set_abort_message(const char *message) { fputs(message, stderr); }

int __android_log_vprint(int priority, const char *tag, const char *format, va_list values) {
  return 0; /* it prints the same to the third stream */
}
