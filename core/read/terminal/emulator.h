#pragma once

#include "core/read/terminal/filter.h"
#include "core/read/terminal/terminalgrid.h"

#include <functional>
#include <memory>

struct VTerm;

namespace yendor::read {

/// Draws terminal output with libvterm, and cuts the drawing into passes. Programs paint from the top left to the
/// bottom right, so a pass ends just before anything is drawn out of that order. The drawing alone decides this: the
/// passes are the same however the bytes are cut.
class Emulator
{
public:
    Emulator();
    ~Emulator();
    Q_DISABLE_COPY_MOVE(Emulator)

    /// It is called from within libvterm, so it must not throw.
    using Sink = std::function<void(const TerminalGrid&)>;

    /// Hands over each pass that these bytes end.
    void feed(QByteArrayView output, const Sink& sink);
    /// The pass that is still open. While the game waits for a key, it is what the player sees.
    [[nodiscard]] const TerminalGrid& grid() const;
    /// Starts a new pass here, and never hands over the open one.
    void dropOpenPass();

private:
    struct Canvas;

    Filter m_filter;
    std::string m_filtered;
    std::unique_ptr<Canvas> m_canvas;
    std::unique_ptr<VTerm, void (*)(VTerm*)> m_terminal;
};

} // namespace yendor::read
