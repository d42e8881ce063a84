#pragma once

enum class Language { Korean, English };

enum class Theme { System, Light, Dark };
