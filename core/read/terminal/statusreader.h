#pragma once

#include "core/read/frame/statusline.h"
#include "core/read/terminal/terminalgrid.h"

namespace yendor::read {

struct Layout;

/// Reads the status of one layout, pass after pass. Most passes change only the turn, or a row below the title, so it
/// parses no more than has changed.
class StatusReader
{
public:
    /// It is not `complete` if the screen no longer has it whole.
    [[nodiscard]] StatusLine read(const TerminalGrid& grid, const Layout& layout);

private:
    struct Row {
        QString text{};
        /// What this row and those above it say.
        StatusLine status{};
    };

    /// The top rows, as they were last read.
    QList<Row> m_rows;
};

} // namespace yendor::read
