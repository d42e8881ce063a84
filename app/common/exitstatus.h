#pragma once

/// How either program ends. The numbers are part of the interface: see docs/console.md.
enum class ExitStatus { Success = 0, Failure = 1, BadOption = 2 };
