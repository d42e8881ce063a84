#pragma once

/// A moment of a step that has a sound.
enum class Cue { StepUp, StepDown, Strain, Shatter, Slip, Win };
