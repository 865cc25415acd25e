// Both ends of a connection look at each beat whether the other is still there. One that is silent
// for seven beats is dropped.
#pragma once

enum { HEARTBEAT_MS = 4000 };
