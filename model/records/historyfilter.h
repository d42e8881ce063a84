#pragma once

/// Which games the history lists. Practice is neither Classic nor Daily.
enum class HistoryFilter { All, Classic, Daily, Party, Practice, Unfinished };
