// Homework 5 - maze
#include <stdio.h>
#define ROWS 7
#define TRUE 1
#define FALSE 0

char maze[ROWS][12] = {
    "###########",
    "#S  #     #",
    "# # # ### #",
    "# #   #   #",
    "# ##### ###",
    "#   #    E#",
    "###########"
};

int solve(int r, int c){
    if(maze[r][c] == 'E') return TRUE;
    if(maze[r][c] != ' ' && maze[r][c] != 'S') return FALSE;
    maze[r][c] = '*';
    if(solve(r+1,c) || solve(r,c+1) || solve(r-1,c) || solve(r,c-1))
        return TRUE;
    maze[r][c] = 'x'; //dead end
    return FALSE;
}

int main(int argc, char *argv[]){
    if(solve(1,1) == TRUE){
        for(int i=0;i<ROWS;i++) puts(maze[i]);
    }else{
        printf("no way out :(\n");
    }
    return 0;
}
