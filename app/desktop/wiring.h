#pragma once

struct DesktopGame;

/// The one place where views meet controllers: requests go in, and states come back.
void wire(DesktopGame &game);
